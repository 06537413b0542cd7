import { asSheet, lazy } from "../parts/lazy.tsx";
import { closeSeatSheets } from "./asking.ts";

const part = lazy(() => import("./parts.ts"));

export const BigScreen = part("BigScreen");
export const ScreenLobby = part("ScreenLobby");
export const InvitationPage = part("InvitationPage");
export const Lobby = part("Lobby");
export const MovePage = part("MovePage");
export const SeatSheets = part("SeatSheets", asSheet(closeSeatSheets));
