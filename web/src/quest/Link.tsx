// What lies between two rooms.

import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import type { LaidLink, LinkFace } from "../wire.ts";
import { initial, isPortal } from "../words/dungeon.ts";
import { positioned, runsDown } from "./grid.ts";
import { matchesOf, pointed, wayTo } from "./layout.ts";
import "./link.css";
import { touchable } from "./touching.ts";

const GLYPHS: Partial<Record<LinkFace, string>> = { locked: "padlock", hidden: "eye-target" };

export function LinkPicture({ face, back }: { face: LinkFace; back?: LinkFace }) {
  if (!isPortal(face)) {
    return <span class={`gateway is-${face}`}>{GLYPHS[face] && <Glyph name={GLYPHS[face]} />}</span>;
  }
  return (
    <span class={`gateway portal ${face}`}>
      <b>{initial(face)}</b>
      {back && isPortal(back) && <i class={back}>{initial(back)}</i>}
    </span>
  );
}

export function Link({ link: { place, face, back } }: { link: LaidLink }) {
  const open = !!wayTo(place);
  const matches = matchesOf(place);
  const look = classes(
    "joint",
    runsDown(place) && "runs-down",
    open && "open",
    matches.length > 0 && "matched",
    (pointed.value === place || matches.includes(pointed.value)) && "singled",
  );
  const picture = <LinkPicture key={face} face={face} back={back} />;
  return open || isPortal(face)
    ? <button type="button" class={look} style={positioned(place)} {...touchable(place)}>{picture}</button>
    : <span class={look} style={positioned(place)}>{picture}</span>;
}
