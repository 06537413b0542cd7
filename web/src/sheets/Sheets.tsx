// Shows the sheet that is asked for, for as long as it has something to do.

import { useLayoutEffect } from "preact/hooks";
import { asSheet, lazy } from "../parts/lazy.tsx";
import { RoomSheet } from "../quest/onDemand.ts";
import { sealMoment } from "../seals/SealMoment.tsx";
import { SealsSheet } from "../seals/SealsSheet.tsx";
import { inGame } from "../state/company.ts";
import { me, moveOf, movesOf, movesWith, view } from "../state/game.ts";
import { closeSheet, openSheet, sheet, type SheetRequest, zoomed } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { CardSheet } from "./CardSheet.tsx";
import { HelpSheet } from "./HelpSheet.tsx";
import { LogSheet } from "./LogSheet.tsx";
import { PaySheet } from "./PaySheet.tsx";
import { QuestionSheet } from "./QuestionSheet.tsx";
import { SeatSheet } from "./SeatSheet.tsx";
import { SellSheet } from "./SellSheet.tsx";
import { SettingsSheet } from "./SettingsSheet.tsx";
import { ShowSheet } from "./ShowSheet.tsx";
import { SumsSheet } from "./SumsSheet.tsx";
import { TradeSheet } from "./TradeSheet.tsx";
import { TroubleSheet } from "./TroubleSheet.tsx";

const CorrectionSheet = lazy(() => import("./CorrectionSheet.tsx"))("CorrectionSheet", asSheet(closeSheet));

const dealing = (kind: string) =>
  view.value.offers.some((offer) => offer.kind === kind && [offer.by, offer.to].includes(me.value));

function contents(request: SheetRequest) {
  const { fight, question, seals } = view.value;
  switch (request.kind) {
    case "seat":
      return <SeatSheet seat={request.seat} />;
    case "help":
      return fight && movesOf("ask", "offer").length > 0 && <HelpSheet fight={fight} first={request.seat} />;
    case "trade":
      return (moveOf("trade") || dealing("trade")) && <TradeSheet first={request.seat} />;
    case "sell": {
      const [move] = movesOf("sell", "buy");
      return move && <SellSheet move={move} />;
    }
    case "room":
      return <RoomSheet place={request.place} />;
    case "trouble":
      return moveOf("trouble") && <TroubleSheet />;
    case "pay": {
      const aim = ["kind", "ability", "seat", "on", "side", "partner"] as const;
      const move = movesWith(request.move.card).find((move) =>
        aim.every((key) => move[key] === request.move[key])
      );
      return move?.pick && <PaySheet move={move} />;
    }
    case "question":
      return question && movesOf("choose", "give").length > 0 && <QuestionSheet question={question} />;
    case "show":
      return inGame.value && <ShowSheet first={request.seat} />;
    case "correct":
      return inGame.value && <CorrectionSheet card={request.card} />;
    case "sums":
      return fight && <SumsSheet fight={fight} />;
    case "seals":
      return seals && <SealsSheet seals={seals} />;
    case "log":
      return <LogSheet />;
    case "settings":
      return <SettingsSheet />;
  }
}

export function Sheets() {
  const shown = sheet.value && contents(sheet.value);
  const stale = sheet.value !== null && !shown;
  // What a Seal asks waits until the Seal has been seen.
  const asked = movesOf("choose", "give").length && !sealMoment.value ? view.value.question?.id : undefined;
  // A place is picked on the board, which nothing must cover.
  const asking = () => openSheet(view.value.question?.kind === "place" ? null : { kind: "question" });

  useLayoutEffect(() => void (stale && closeSheet()), [stale]);
  useLayoutEffect(() => void (asked !== undefined && asking()), [asked]);

  return (
    <>
      {shown || null}
      {zoomed.value !== NONE && <CardSheet key={zoomed.value} card={zoomed.value} />}
    </>
  );
}
