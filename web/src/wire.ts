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
  | "give"
  | "walk"
  | "engage"
  | "search"
  | "rest"
  | "gather"
  | "drop"
  | "buy";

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
  | "spared"
  | "seal_opens"
  | "seal_closes"
  | "overruled"
  | "linger"
  | "unharmed"
  | "option"
  | "manual"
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
  | "survive"
  | "revive"
  | "show"
  | "correction"
  | "game_over"
  | "walk"
  | "explore"
  | "link"
  | "monster"
  | "prowl"
  | "hit"
  | "heal"
  | "gold"
  | "moves"
  | "search"
  | "found"
  | "rest"
  | "drop"
  | "gather"
  | "buy";

export type Sex = "male" | "female";

export type Phase = "layout" | "kick" | "explore" | "move" | "end" | "over";

export type PartKind =
  | "level"
  | "gear"
  | "one_shot"
  | "ability"
  | "curse"
  | "double"
  | "monster"
  | "enhancer"
  | "versus"
  | "seal"
  | "room"
  | "die";

export type QuestionKind =
  | "layout"
  | "turn"
  | "fight"
  | "curse"
  | "before_run"
  | "roll"
  | "got_away"
  | "draw"
  | "dice"
  | "charity"
  | "cards"
  | "seat"
  | "option"
  | "place";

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
  | "die"
  | "steed"
  | "order"
  | "drop"
  | "owner"
  | "go"
  | "exit"
  | "link"
  | "monster"
  | "herd"
  | "reroll"
  | "manual";

export type LinkFace =
  | "open"
  | "door"
  | "locked"
  | "hidden"
  | "wall"
  | "red"
  | "blue"
  | "green"
  | "yellow"
  | "orange"
  | "purple"
  | "wild";

export type Searched = "" | "ransacked" | "looted";

export type GameName = "cards" | "quest";

export type LinkKind = "link" | "open" | "door" | "locked" | "hidden" | "wall" | "portal";

export type BotSpeed = "normal" | "fast" | "instant";

export type Pace = "relaxed" | "brisk" | "no_clock";

export type Role = "player" | "spectator" | "screen";

export type Stage = "lobby" | "playing" | "over";

export type LineKind = "chat" | "taunt" | "notice" | "remark";

export type Kind =
  | "monster"
  | "curse"
  | "enhancer"
  | "race"
  | "class"
  | "door"
  | "item"
  | "one_shot"
  | "treasure"
  | "character"
  | "power"
  | "steed"
  | "ship"
  | "hireling"
  | "attachment"
  | "seal"
  | "room";

export type Slot = "" | "headgear" | "armor" | "footgear" | "1 hand" | "2 hands";

export type Spot = "" | "rivals" | "totals" | "wait";

export interface NewTable {
  name?: string;
  sex?: Sex;
  avatar?: string;
  bots?: number;
  pace?: Pace;
  lobby?: boolean;
  packs?: string[] | null;
  rules?: string[] | null;
  author?: string;
  bot?: string;
}

export interface Order {
  packs?: string[] | null;
  rules?: string[] | null;
  seats?: number;
  author?: string;
}

export interface Menu {
  packs: Choice[];
  rules: Choice[];
  chosen_packs: string[];
  chosen_rules: string[];
  lengths: Lengths;
  games: GameChoice[];
  plays: GameName;
  bots: Choice[];
  usual_bot: string;
}

export interface Choice {
  name: string;
  title: string;
  text: string;
  about: string;
  seals: boolean;
  games: GameName[];
}

export interface Lengths {
  seats: number;
  turns: number;
  with_pack_toggled: Record<string, number>;
  with_rule_toggled: Record<string, number>;
  with_game: Record<string, number>;
}

export interface GameChoice {
  name: GameName;
  title: string;
  text: string;
  fewest: number;
  most: number;
  packs: string[];
}

export interface Seated {
  table: string;
  token: string;
}

export interface Invitation {
  table: string;
  stage: Stage;
  host: string;
  players: string[];
  free_seats: number;
  plays: GameName;
  avatars: string[];
}

export interface Join {
  name?: string;
  sex?: Sex;
  avatar?: string;
  role?: Role;
}

export interface Claim {
  code: string;
}

export interface Holdings {
  places: Seated[];
}

export interface Games {
  games: GameSummary[];
  gone: string[];
}

export interface GameSummary {
  table: string;
  stage: Stage;
  game: number;
  players: string[];
  levels: number[];
  winners: number[];
  seat: number;
  turn_number: number;
  idle_seconds: number;
  plays: GameName;
}

export interface Problem {
  reason: string;
}

export interface Prospects {
  standings: Standing[];
  turning_points: TurningPoint[];
}

export interface Standing {
  step: number;
  turn: number;
  chances: number[];
}

export interface TurningPoint {
  step: number;
  turn: number;
  seat: number;
  before: number;
  after: number;
}

export interface Seek {
  type: "seek";
  step: number;
}

export interface Coach {
  type: "coach";
  step: number;
  steps: number;
  lesson: number;
  starts: number[];
  title: string;
  avatar: string;
  text: string;
  move: Move | null;
  spot: Spot;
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
  place?: number;
  path?: number[];
  gold?: number;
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
  gold?: number;
  their_gold?: number;
}

export interface Toolkit {
  forms: CardForm[];
  shipped: Choice[];
  most_packs: number;
  most_upload_bytes: number;
}

export interface CardForm {
  table: string;
  kind: Kind | null;
  type: string;
  keys: string[];
  needed: string[];
  games: GameName[];
}

export interface Icons {
  icons: Record<string, string>;
  more: number;
}

export interface CardNames {
  names: string[];
}

export interface Pictures {
  icons: string[];
}

export interface PackList {
  packs: PackSummary[];
}

export interface PackSummary {
  id: string;
  name: string;
  about: string;
  game: GameName;
  cards: number;
  seals: boolean;
  icons: string[];
  changed_at: number;
}

export interface NewPack {
  document?: PackDocument | null;
  copy?: string;
}

export interface PackDocument {
  name: string;
  about: string;
  game: GameName;
  cards: DraftCard[];
}

export interface DraftCard {
  id: number;
  table: string;
  values: Record<string, string | boolean | number | (string | boolean | number)[]>;
}

export interface SavedPack {
  id: string;
  revision: number;
  document: PackDocument;
}

export interface PackChanges {
  revision: number;
  name?: string | null;
  about?: string | null;
  put?: DraftCard[];
  remove?: number[];
}

export interface Revision {
  revision: number;
}

export interface CardQuery {
  card: DraftCard;
  key?: string;
  cursor?: number;
}

export interface CardReport {
  face: CardInfo | null;
  flaws: Flaw[];
  manual: string | boolean | number | (string | boolean | number)[] | null;
  suggestions: Suggestion[];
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
  type: string;
  rank: number;
  epic: string;
  deck: "door" | "monster" | "room" | "seal" | "treasure";
  stacks: string[];
  hue: number;
  manual: string[];
}

export interface AbilityInfo {
  name: string;
  text: string;
  does: "" | "sacrifice" | "spare" | "steal" | "steal_from_hand";
}

export interface Flaw {
  key: string;
  message: string;
  manual: boolean;
  text: string;
  start: number;
  end: number;
  nearest: string[];
  meant: string;
}

export interface Suggestion {
  start: number;
  end: number;
  text: string;
  whole: boolean;
}

export interface PackReport {
  revision: number;
  flaws: Flaw[];
  cards: CardFlaws[];
  playable: number;
  plays_alone: boolean;
}

export interface CardFlaws {
  card: number;
  flaws: Flaw[];
}

export interface ImportRequest {
  files: Upload[];
  answers?: Record<string, string>;
  game?: GameName | null;
}

export interface Upload {
  name: string;
  data: string;
}

export interface ImportResult {
  document: PackDocument;
  questions: ImportNote[];
  notes: ImportNote[];
  faults: ImportNote[];
}

export interface ImportNote {
  message: string;
  place: string;
  card: string;
  subject: string;
  choices: string[];
}

export interface Trial {
  card: number;
  in_hand?: boolean;
  player?: Join;
  pace?: Pace;
}

export interface NewJob {
  make: Export | Print | Balance;
}

export interface Export {
  kind: "export";
  format: "csv" | "ods" | "toml" | "tsv" | "xlsx";
}

export interface Print {
  kind: "print";
  format: "a4" | "letter" | "tts";
  backs: boolean;
}

export interface Balance {
  kind: "balance";
  games: number;
  mixed: boolean;
}

export interface JobState {
  id: string;
  stage: "done" | "failed" | "working";
  done: number;
  total: number;
  file: string;
  notes: string[];
  queued: boolean;
}

export interface Galleries {
  packs: Gallery[];
}

export interface Gallery {
  pack: Choice;
  cards: CardInfo[];
}

export interface MoveCard {
  aside: "move_card";
  card: number;
  place: "discards" | "fight" | "hand" | "play";
  seat: number;
}

export interface DealCard {
  aside: "deal_card";
  deck: "door" | "treasure";
  seat: number;
}

export interface SetLevel {
  aside: "set_level";
  seat: number;
  level: number;
}

export interface AddBonus {
  aside: "add_bonus";
  side: "monsters" | "munchkins";
  amount: number;
}

export interface TurnSeal {
  aside: "turn_seal";
  way: "close" | "open";
}

export interface Adjust {
  aside: "adjust";
  seat: number;
  what: "gold" | "health" | "moves";
  amount: number;
}

export interface Befall {
  aside: "befall";
  seat: number;
  what: "death" | "discard" | "escape" | "roll" | "sex";
}

export interface Hello {
  type: "hello";
  token: string;
  cards_key?: string;
  seen?: number | null;
  patches?: boolean;
}

export interface Act {
  type: "act";
  ref: number;
  move: Move;
  id?: string;
  seen?: number | null;
}

export interface ActAside {
  type: "aside";
  ref: number;
  aside: Show | ToAll;
  id?: string;
  seen?: number | null;
}

export interface Show {
  aside: "show";
  seat: number;
}

export interface ToAll {
  aside: "to_all";
  move: Move;
}

export interface Undo {
  type: "undo";
  ref: number;
  id?: string;
  seen?: number | null;
}

export interface Propose {
  type: "propose";
  ref: number;
  correction: MoveCard | DealCard | SetLevel | AddBonus | TurnSeal | Adjust | Befall;
  id?: string;
  seen?: number | null;
}

export interface Vote {
  type: "vote";
  ref: number;
  proposal: number;
  agree: boolean;
  id?: string;
  seen?: number | null;
}

export interface Say {
  type: "say";
  ref: number;
  text?: string;
  taunt?: number;
}

export interface Sit {
  type: "sit";
  ref: number;
  seated: boolean;
}

export interface Leave {
  type: "leave";
  ref: number;
}

export interface AddBot {
  type: "add_bot";
  ref: number;
  bot: string;
}

export interface SetBot {
  type: "set_bot";
  ref: number;
  member: number;
  bot?: string;
  temperament?: string;
}

export interface AllowHints {
  type: "allow_hints";
  ref: number;
  allowed: boolean;
}

export interface Remove {
  type: "remove";
  ref: number;
  member: number;
}

export interface Configure {
  type: "configure";
  ref: number;
  packs: string[];
  rules: string[];
  author: string;
}

export interface Start {
  type: "start";
  ref: number;
  author: string;
}

export interface Reopen {
  type: "reopen";
  ref: number;
}

export interface Ping {
  type: "ping";
  ref: number;
}

export interface Preview {
  type: "preview";
  ref: number;
  move: Move;
}

export interface AskHint {
  type: "ask_hint";
  ref: number;
}

export interface Hold {
  type: "hold";
  held: boolean;
  ref?: number;
}

export interface Pause {
  type: "pause";
  ref: number;
  paused: boolean;
}

export interface AutoPass {
  type: "auto_pass";
  ref: number;
  on: boolean;
}

export interface Settings {
  type: "settings";
  pace: Pace;
  bot_speed: BotSpeed;
  ref?: number;
}

export interface MoveDevice {
  type: "move_device";
  ref: number;
}

export interface Venue {
  type: "venue";
  table: string;
  code: string;
  link: string;
  qr: Qr;
  loopback_only: boolean;
  packs: Choice[];
  rules: Choice[];
  bots: Choice[];
  taunts: string[];
  games: GameChoice[];
  temperaments: Choice[];
}

export interface Qr {
  size: number;
  path: string;
}

export interface Room {
  type: "room";
  stage: Stage;
  game: number;
  members: MemberInfo[];
  you: number;
  host: number;
  packs: string[];
  rules: string[];
  pace: Pace;
  bot_speed: BotSpeed;
  icons: Record<string, string>;
  lengths: Lengths;
  plays: GameName;
  lent: Choice[];
  trial: string;
  hints: boolean;
}

export interface MemberInfo {
  id: number;
  name: string;
  avatar: string;
  role: Role;
  seat: number;
  bot: string;
  present: boolean;
  stand_in: boolean;
  temperament: string;
}

export interface Chat {
  type: "chat";
  lines: Line[];
  history: boolean;
}

export interface Line {
  id: number;
  kind: LineKind;
  member: number;
  name: string;
  seat: number;
  text: string;
}

export interface Welcome {
  type: "welcome";
  players: Player[];
  cards: CardInfo[];
  icons: Record<string, string>;
  update: Update;
  cards_key: string;
  resumed: boolean;
}

export interface Player {
  name: string;
  avatar: string;
  bot: boolean;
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
  undone: number;
  can_undo: boolean;
  offer_clocks: Clock[];
  stopped: boolean;
  holders: number[];
  wait_ms: number | null;
  paused_by: number;
  auto_pass: boolean;
  proposal: Proposal | null;
  seed_hash: string;
  seed: string;
}

export interface TableView {
  seat: number;
  turn: number;
  turn_number: number;
  phase: Phase;
  winning_level: number;
  rules: string[];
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
  seals: SealsView | null;
  board: BoardView | null;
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
  epic: boolean;
  hands: number;
}

export interface InPlay {
  card: number;
  equipped: boolean;
  usable: boolean;
  bonus: number;
  freed_by: number;
  on: number;
  gold: number;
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
  odds: Odds | null;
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
  gold: number;
}

export interface MonsterView {
  card: number;
  face: number;
  strength: number;
  treasures: number;
  levels: number;
  enhancers: number[];
  sent_by: number;
  granted: string[];
}

export interface Part {
  kind: PartKind;
  label: string;
  amount: number;
  seat: number;
  card: number;
  counts: boolean;
}

export interface Odds {
  munchkin_dice: number;
  monster_dice: number;
  chance: number;
  rolled: CombatDie[];
  place: number;
  boss: number;
}

export interface CombatDie {
  seat: number;
  pips: number;
  monster: number;
  bonus: number;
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

export interface SealsView {
  open: number[];
  deck: number;
  last: number;
  bonuses: number[];
  leaders: number[];
}

export interface BoardView {
  rooms: LaidRoom[];
  links: LaidLink[];
  portals: Portal[];
  frontier: number[];
  pawns: PawnView[];
  standees: Standee[];
  piles: Pile[];
  monster_deck: PileView;
  rooms_left: number;
  die: number;
  boss_level: number;
  routes: Route[];
}

export interface LaidRoom {
  place: number;
  card: number;
  arrows: number[];
  searched: Searched;
}

export interface LaidLink {
  place: number;
  face: LinkFace;
  back: LinkFace;
  piece: number;
}

export interface Portal {
  place: number;
  matches: number[];
}

export interface PawnView {
  place: number;
  health: number;
  full_health: number;
  moves: number;
  full_moves: number;
  gold: number;
  packed: number;
  backpack: number;
  near: number[];
}

export interface Standee {
  card: number;
  place: number;
  owner: number;
  strength: number;
  enhancers: number[];
  ignores: number[];
  boss: boolean;
}

export interface Pile {
  place: number;
  cards: number[];
  gold: number;
}

export interface Route {
  place: number;
  cost: number;
  steps: Crossing[];
  ends: "" | "boss" | "explore" | "fight";
}

export interface Crossing {
  to: number;
  cost: number;
  link: number;
  exit: number;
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
  place?: number;
  path?: number[];
}

export interface Clock {
  kind: "beat" | "countdown" | "limit";
  total_ms: number;
  left_ms: number;
  seats: number[];
}

export interface Proposal {
  id: number;
  seat: number;
  correction: MoveCard | DealCard | SetLevel | AddBonus | TurnSeal | Adjust | Befall;
  agreed: number[];
  waiting: number[];
  left_ms: number;
}

export interface Done {
  type: "done";
  ref: number;
}

export interface Refused {
  type: "refused";
  ref: number;
  reason: string;
  uncertain: boolean;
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
  run_bonuses: number[];
  lost: number[];
  chance: number | null;
}

export interface Hint {
  type: "hint";
  ref: number;
  number: number;
  move: Move | null;
  text: string;
}

export interface Handover {
  type: "handover";
  ref: number;
  code: string;
  link: string;
  qr: Qr;
  seconds: number;
}

export interface Closed {
  type: "closed";
  reason: string;
  forget: boolean;
}

export type Correction = MoveCard | DealCard | SetLevel | AddBonus | TurnSeal | Adjust | Befall;

export type FromPage =
  | Hello
  | Act
  | ActAside
  | Undo
  | Propose
  | Vote
  | Say
  | Sit
  | Leave
  | AddBot
  | SetBot
  | AllowHints
  | Remove
  | Configure
  | Start
  | Reopen
  | Ping
  | Preview
  | AskHint
  | Hold
  | Pause
  | AutoPass
  | Settings
  | MoveDevice;

export type ToPage =
  | Venue
  | Room
  | Chat
  | Welcome
  | Update
  | Done
  | Refused
  | Outlook
  | Hint
  | Handover
  | Closed;
