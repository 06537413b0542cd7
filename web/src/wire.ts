// Made from the server's structs by `python -m doorkick.server.typescript > web/src/wire.ts`.
// An absent field has its default: NONE for a seat or card, or else 0, false or empty.

export const NONE = -1;

export type MoveKind =
  | "kick"
  | "loot"
  | "trouble"
  | "end"
  | "pass"
  | "object"
  | "play"
  | "use"
  | "discard"
  | "equip"
  | "unequip"
  | "entrust"
  | "sell"
  | "trade"
  | "ask"
  | "offer"
  | "accept"
  | "decline"
  | "withdraw"
  | "leave"
  | "choose"
  | "give";

export type Side = "" | "munchkins" | "monsters";

export type EventKind =
  | "ready"
  | "turn"
  | "shuffle"
  | "kick"
  | "loot"
  | "trouble"
  | "draw"
  | "draw_face_up"
  | "fetch"
  | "trigger"
  | "play"
  | "use"
  | "equip"
  | "unequip"
  | "entrust"
  | "discard"
  | "sell"
  | "transfer"
  | "level"
  | "sex"
  | "curse"
  | "curse_ignored"
  | "curse_cancelled"
  | "linger"
  | "unharmed"
  | "option"
  | "fight"
  | "join"
  | "remove"
  | "hand_over"
  | "offer"
  | "accept"
  | "decline"
  | "lapse"
  | "help"
  | "leave"
  | "pass"
  | "object"
  | "win_fight"
  | "lose_fight"
  | "roll"
  | "set_die"
  | "escape"
  | "caught"
  | "share"
  | "die"
  | "revive"
  | "game_over";

export type Sex = "male" | "female";

export type Phase = "layout" | "kick" | "explore" | "end" | "over";

export type PartKind =
  | "level"
  | "gear"
  | "one_shot"
  | "ability"
  | "curse"
  | "double"
  | "monster"
  | "enhancer"
  | "versus";

export type QuestionKind =
  | "layout"
  | "turn"
  | "fight"
  | "curse"
  | "before_run"
  | "roll"
  | "got_away"
  | "draw"
  | "charity"
  | "cards"
  | "seat"
  | "option";

export type Purpose =
  | ""
  | "lose"
  | "keep"
  | "take"
  | "fetch"
  | "flee"
  | "share"
  | "body"
  | "give"
  | "branch"
  | "may"
  | "die";

export type Kind =
  | "monster"
  | "curse"
  | "enhancer"
  | "race"
  | "class"
  | "door"
  | "item"
  | "one_shot"
  | "treasure";

export type Slot = "" | "headgear" | "armor" | "footgear" | "1 hand" | "2 hands";

export type Pace = "relaxed" | "brisk";

export type BotSpeed = "normal" | "fast" | "instant";

export interface NewTable {
  name: string;
  sex: Sex;
  avatar: string;
  bots: number;
  pace: Pace;
}

export interface Seated {
  table: string;
  token: string;
}

export interface Problem {
  reason: string;
}

export interface Hello {
  type: "hello";
  token: string;
}

export interface Act {
  type: "act";
  ref: number;
  move: Move;
}

export interface Move {
  kind: MoveKind;
  card?: number;
  ability?: number;
  seat?: number;
  on?: number;
  side?: Side;
  partner?: number;
  cards?: number[];
  taking?: number[];
  playing?: number[];
  treasures?: number;
  first?: boolean;
  option?: number;
  offer?: number;
  question?: number;
  revision?: number;
  pick?: Pick | null;
  terms?: Terms | null;
}

export interface Pick {
  cards: number[];
  least: number;
  most: number;
  gold?: number;
  no_spare?: boolean;
  doubles?: boolean;
}

export interface Terms {
  giving?: number[];
  taking?: number[];
  playing?: number[];
  treasures?: number;
}

export interface Preview {
  type: "preview";
  ref: number;
  move: Move;
}

export interface Hold {
  type: "hold";
  held: boolean;
}

export interface Settings {
  type: "settings";
  pace: Pace;
  bot_speed: BotSpeed;
}

export interface Welcome {
  type: "welcome";
  players: Player[];
  cards: CardInfo[];
  icons: Record<string, string>;
  update: Update;
}

export interface Player {
  name: string;
  avatar: string;
  bot: boolean;
}

export interface CardInfo {
  name: string;
  kind: Kind;
  rules: string;
  flavor: string;
  icon: string;
  tags: string[];
  level: number;
  treasures: number;
  levels: number;
  bad_stuff: string;
  gold: number;
  bonus: number;
  big: boolean;
  slot: Slot;
  badge: string;
  abilities: AbilityInfo[];
}

export interface AbilityInfo {
  name: string;
  text: string;
}

export interface Update {
  type: "update";
  number: number;
  view: TableView;
  events: Event[];
  reasons: Record<number, string>;
  clock: Clock | null;
  needed: boolean;
  held: boolean;
  pace: Pace;
  bot_speed: BotSpeed;
  ref: number;
}

export interface TableView {
  seat: number;
  turn: number;
  turn_number: number;
  phase: Phase;
  winning_level: number;
  seats: SeatView[];
  doors: PileView;
  treasures: PileView;
  middle: number[];
  fight: FightView | null;
  question: Question | null;
  offers: Offer[];
  refused: Offer[];
  waiting: number[];
  winners: number[];
  moves: Move[];
}

export interface SeatView {
  level: number;
  sex: Sex;
  dead: boolean;
  strength: number;
  run_bonus: number;
  doors: number;
  treasures: number;
  hand_limit: number;
  hand: number[];
  play: InPlay[];
  lingering: Lingering[];
}

export interface InPlay {
  card: number;
  equipped: boolean;
  usable: boolean;
  bonus: number;
  freed_by: number;
}

export interface Lingering {
  card: number;
  text: string;
}

export interface PileView {
  deck: number;
  discards: number;
  top: number;
}

export interface FightView {
  fighter: number;
  helper: number;
  forced: boolean;
  deal: Offer | null;
  monsters: MonsterView[];
  munchkin_parts: Part[];
  monster_parts: Part[];
  munchkin_strength: number;
  monster_strength: number;
  wins_ties: boolean;
  winning: boolean;
  levels: number;
  treasures: number;
  would_win: number[];
  played: number[];
  fleeing: boolean;
}

export interface Offer {
  id: number;
  kind: "help" | "trade";
  by: number;
  to: number;
  giving: number[];
  taking: number[];
  playing: number[];
  treasures: number;
  first: boolean;
}

export interface MonsterView {
  card: number;
  face: number;
  strength: number;
  treasures: number;
  levels: number;
  enhancers: number[];
  sent_by: number;
}

export interface Part {
  kind: PartKind;
  label: string;
  amount: number;
  seat: number;
  card: number;
  counts: boolean;
}

export interface Question {
  id: number;
  revision: number;
  kind: QuestionKind;
  seat: number;
  card: number;
  other: number;
  passed: number[];
  purpose: Purpose;
  prompt: string;
  options: string[];
  face: number;
  total: number;
  needs: number;
  pursuit: "" | "escapable" | "inescapable" | "spares";
}

export interface Event {
  kind: EventKind;
  seat?: number;
  other?: number;
  card?: number;
  on?: number;
  cards?: number[];
  seats?: number[];
  amount?: number;
  total?: number;
  word?: string;
  offer?: Offer | null;
  audience?: number;
}

export interface Clock {
  kind: "beat" | "countdown";
  total_ms: number;
  left_ms: number;
}

export interface Refused {
  type: "refused";
  ref: number;
  reason: string;
}

export interface Outlook {
  type: "outlook";
  ref: number;
  refusal: string;
  levels: number[];
  strengths: number[];
  munchkin_strength: number | null;
  monster_strength: number | null;
  winning: boolean;
  would_win: number[];
}

export interface Closed {
  type: "closed";
  reason: string;
}

export type FromPage = Hello | Act | Preview | Hold | Settings;

export type ToPage = Welcome | Update | Refused | Outlook | Closed;
