import "./base.css";
import { render } from "preact";
import { Home } from "./home/Home.tsx";
import { InvitationPage, MovePage } from "./lobby/onDemand.ts";
import { DialogHeader } from "./parts/Dialog.tsx";
import { lazy } from "./parts/lazy.tsx";
import { Lookup } from "./rules/Rules.tsx";
import { seatedAt } from "./state/game.ts";
import { address } from "./state/route.ts";
import { Meanwhile } from "./table/Meanwhile.tsx";
import { TablePage } from "./table/TablePage.tsx";

const TutorialPage = lazy(() => import("./tutorial/TutorialPage.tsx"))("TutorialPage");

function Page() {
  const { pathname, searchParams } = new URL(address.value, location.origin);
  const [, section, name] = pathname.split("/");
  if (section === "t" && name) {
    const screen = searchParams.has("screen");
    return <TablePage key={`${name} ${screen}`} table={name} screen={screen} />;
  }
  if (section === "j" && name) return <InvitationPage key={name} code={name} />;
  if (section === "m") return <MovePage />;
  return section === "learn" ? <TutorialPage /> : <Home />;
}

const AtTable = () => seatedAt.value ? <Meanwhile /> : null;

render(
  <>
    <Page />
    <DialogHeader.Provider value={<AtTable />}>
      <Lookup />
    </DialogHeader.Provider>
  </>,
  document.getElementById("app")!,
);
