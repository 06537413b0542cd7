import type { ComponentChildren } from "preact";
import { Card } from "../parts/Card.tsx";
import { classes } from "../parts/classes.ts";
import { Controls, controlsOnStage } from "./Controls.tsx";
import { Extras } from "./Extras.tsx";
import "./scene.css";

interface Props {
  title: string;
  tone?: "good" | "bad" | "";
  picture: ComponentChildren;
  children?: ComponentChildren;
}

/** A picture, what it means, and what can be done about it. */
export function Scene({ title, tone, picture, children }: Props) {
  return (
    <div class="scene">
      <div class="picture">{picture}</div>
      <div class="caption">
        <h2 key={title} class={classes("headline", tone && `is-${tone}`)}>{title}</h2>
        {children}
        {controlsOnStage() && (
          <>
            <Controls />
            <Extras />
          </>
        )}
      </div>
    </div>
  );
}

/** Face-up cards, each flipping over as it comes. */
export function Spread({ cards }: { cards: number[] }) {
  const rows = cards.length > 5 ? 2 : 1;
  return (
    <ul class="spread" style={{ "--rows": rows, "--columns": Math.ceil(cards.length / rows) }}>
      {cards.map((card) => (
        <li key={card}>
          <Card card={card} />
        </li>
      ))}
    </ul>
  );
}
