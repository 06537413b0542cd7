// A control for each key that a card can have.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { DIE_COLOURS } from "../words/dungeon.ts";
import { asList, asText, type Value } from "./forms.ts";

export interface ControlProps {
  id: string;
  value: Value | undefined;
  invalid: boolean;
  placeholder?: string;
  /** Undefined leaves the key out. */
  onChange: (value: Value | undefined) => void;
}

const aria = ({ id, invalid }: ControlProps) => ({
  id,
  "aria-invalid": invalid,
  "aria-describedby": `${id}-flaws`,
});

/** It shows what was typed for as long as that still gives the value, so that "1," is not tidied away. */
function Typed(props: ControlProps & { read: (text: string) => Value | undefined; numeric?: boolean }) {
  const { value, read, onChange, placeholder, numeric } = props;
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      {...aria(props)}
      class="entry"
      autocomplete="off"
      maxLength={1000}
      inputMode={numeric ? "numeric" : undefined}
      placeholder={placeholder}
      value={typed !== null && asText(read(typed)) === asText(value) ? typed : asText(value)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
    />
  );
}

const Line = (props: ControlProps) => <Typed {...props} read={(text) => text || undefined} />;

function readList(text: string): Value | undefined {
  const words = text.split(",").map((word) => word.trim()).filter(Boolean);
  return words.length ? words : undefined;
}

/** What is no number is kept as typed, and the server says what is wrong with it. */
function readNumber(text: string): Value | undefined {
  const plain = text.trim().replace("−", "-").replace(/,(?=\d{3}\b)/g, "");
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) : plain || undefined;
}

const counter = (least: number, most: number, step = 1) => (props: ControlProps) => {
  const now = typeof props.value === "number" ? props.value : Number(props.placeholder) || 0;
  const nudge = (by: number) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={by > 0 ? "More" : "Less"}
      onClick={() => props.onChange(Math.max(least, Math.min(most, now + by)))}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <div class="counter">
      {nudge(-step)}
      <Typed {...props} read={readNumber} numeric />
      {nudge(step)}
    </div>
  );
};

type Options = [value: Value | undefined, label: string][];

function Select(props: ControlProps & { options: Options; label?: string }) {
  const { value, onChange, label } = props;
  const known = props.options.findIndex(([each]) => asText(each) === asText(value).toLowerCase());
  const options: Options = known < 0 ? [...props.options, [value, asText(value) || "Choose…"]] : props.options;
  return (
    <select
      {...aria(props)}
      class="entry"
      aria-label={label}
      value={known < 0 ? options.length - 1 : known}
      onChange={(event) => onChange(options[+event.currentTarget.value][0])}
    >
      {options.map(([, label], at) => <option key={label} value={at}>{label}</option>)}
    </select>
  );
}

const oneOf = (...options: Options) => (props: ControlProps) => <Select {...props} options={options} />;

const flag = (usual: boolean) => (props: ControlProps) => (
  <Select
    {...props}
    value={props.value ?? usual}
    options={[[false, "No"], [true, "Yes"]]}
    onChange={(value) => props.onChange(value === usual ? undefined : value)}
  />
);

const titled = (word: string) => word[0].toUpperCase() + word.slice(1);
const LINK_FACES = ["open", "door", "locked", "hidden", "wall"]
  .concat([...DIE_COLOURS, "wild"].map((colour) => `${colour} portal`));

function Faces(props: ControlProps) {
  const [first = "", second = ""] = asList(props.value);
  const options: Options = LINK_FACES.map((face) => [face, titled(face)]);
  return (
    <div class="parts">
      {[first, second].map((face, at) => (
        <Select
          {...props}
          key={at}
          id={at ? `${props.id}-back` : props.id}
          label={at ? "Back" : "Front"}
          value={face}
          options={options}
          onChange={(face) => props.onChange([first, second].with(at, String(face)))}
        />
      ))}
    </div>
  );
}

const SIDES = ["North", "East", "South", "West"];
const FIRST_ARROWS = ["red blue", "green", "yellow orange", "purple"];

function Arrows(props: ControlProps) {
  const { id, value, onChange } = props;
  if (value === undefined) {
    return <button id={id} type="button" class="entry" onClick={() => onChange(FIRST_ARROWS)}>Any. Choose…</button>;
  }
  const sideOf = (colour: string) => asList(value).findIndex((side) => side.toLowerCase().includes(colour));
  const moved = (colour: string, to: number) =>
    SIDES.map((_, side) => DIE_COLOURS.filter((it) => (it === colour ? to : sideOf(it)) === side).join(" "));
  return (
    <div class="parts">
      {DIE_COLOURS.map((colour, at) => (
        <span key={colour} class={`arrow-side ${colour}`}>
          {titled(colour)}
          <Select
            {...props}
            id={at ? `${id}-${colour}` : id}
            label={`${titled(colour)} arrow`}
            value={sideOf(colour) < 0 ? undefined : sideOf(colour)}
            options={SIDES.map((name, side) => [side, name])}
            onChange={(side) => onChange(moved(colour, side as number))}
          />
        </span>
      ))}
      <button type="button" class="remedy" onClick={() => onChange(undefined)}>Leave them to chance</button>
    </div>
  );
}

const Degrees = counter(0, 359, 15);

function Hue(props: ControlProps) {
  return (
    <div class="hue" style={{ "--hue": typeof props.value === "number" ? props.value : undefined }}>
      <Degrees {...props} />
    </div>
  );
}

export function IconButton({ id, value, onClick }: { id: string; value?: Value; onClick: () => void }) {
  return (
    <button id={id} type="button" class="entry icon-button" onClick={onClick}>
      <Glyph name={asText(value) || "magnifying-glass"} />
      <span>{asText(value) || "Choose…"}</span>
    </button>
  );
}

export interface FieldKind {
  label: string;
  Control: (props: ControlProps) => ComponentChildren;
  /** How many of the form's six columns it takes. */
  width: 2 | 3 | 4 | 6;
  placeholder?: string;
}

/** In the order of the form. The texts and the icon have controls of their own. */
export const FIELDS: Record<string, FieldKind> = {
  name: { label: "Name", Control: Line, width: 4 },
  tag: { label: "Tag", Control: Line, width: 4 },
  faces: { label: "Its two faces", Control: Faces, width: 4 },
  icon: { label: "Picture", Control: Line, width: 2 },
  type: { label: "Type", Control: Line, width: 2, placeholder: "Accent, Faction…" },
  level: { label: "Level", Control: counter(1, 99), width: 2 },
  treasures: { label: "Treasures", Control: counter(0, 20), width: 2 },
  levels: { label: "Levels for the kill", Control: counter(1, 9), width: 2, placeholder: "1" },
  bonus: { label: "Bonus", Control: counter(-99, 99), width: 2, placeholder: "0" },
  gold: { label: "Gold", Control: counter(0, 100_000, 100), width: 2, placeholder: "0" },
  rank: { label: "Rank", Control: counter(1, 3), width: 2 },
  slot: {
    label: "Takes up",
    width: 2,
    Control: oneOf(
      [undefined, "Nothing"],
      ["headgear", "Headgear"],
      ["armor", "Armor"],
      ["footgear", "Footgear"],
      ["1 hand", "1 Hand"],
      ["2 hands", "2 Hands"],
    ),
  },
  deck: {
    label: "Deck",
    width: 2,
    Control: oneOf([undefined, "The usual"], ["door", "Door"], ["treasure", "Treasure"]),
  },
  tile: { label: "Tile number", Control: counter(1, 9999), width: 2, placeholder: "None" },
  hue: { label: "Floor colour", Control: Hue, width: 2, placeholder: "Any" },
  rules: { label: "Rules", Control: Line, width: 6, placeholder: "What does it do?" },
  bad_stuff: { label: "Bad Stuff", Control: Line, width: 6, placeholder: "What if it catches you?" },
  epic: { label: "Epic power", Control: Line, width: 6, placeholder: "More rules, for an Epic character" },
  arrows: { label: "Monster arrows", Control: Arrows, width: 6 },
  flavor: { label: "Flavour", Control: Line, width: 6, placeholder: "A joke, perhaps. It changes nothing." },
  big: { label: "Big", Control: flag(false), width: 2 },
  tags: {
    label: "Tags",
    Control: (props) => <Typed {...props} read={readList} />,
    width: 2,
    placeholder: "Undead, Fire…",
  },
  copies: { label: "Copies", Control: counter(1, 99), width: 2, placeholder: "1" },
  who: {
    label: "Who may add one",
    width: 3,
    Control: oneOf([undefined, "Anyone"], ["rivals", "Those outside the fight"], ["munchkins", "Those in it"]),
  },
  most: { label: "Most in one fight", Control: counter(1, 99), width: 3, placeholder: "Any" },
  in_turn: { label: "In turn order", Control: flag(false), width: 2 },
  by_name: { label: "Its name counts", Control: flag(false), width: 2 },
  granted: { label: "A given tag counts", Control: flag(true), width: 2 },
};

export const fieldOf = (key: string): FieldKind =>
  Object.hasOwn(FIELDS, key) ? FIELDS[key] : { label: key, Control: Line, width: 3 };
