// What only a table among friends draws. The rest of the page reaches it through onDemand.ts.

import "./lobby.css"; // The big screen restyles it, so it comes first.

export { BigScreen } from "../screen/BigScreen.tsx";
export { ScreenLobby } from "../screen/ScreenLobby.tsx";
export { InvitationPage } from "./InvitationPage.tsx";
export { Lobby } from "./Lobby.tsx";
export { MovePage } from "./MovePage.tsx";
export { SeatSheets } from "./seatSheets.tsx";
