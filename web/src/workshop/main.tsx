import "../base.css";
import "./icons.gen.ts";
import { render } from "preact";
import { IconSource } from "../parts/Glyph.tsx";
import { address } from "../state/route.ts";
import type { Toolkit } from "../wire.ts";
import { call } from "./api.ts";
import { toolkit } from "./forms.ts";
import { useLoaded, Waiting } from "./Frame.tsx";
import { findIcon } from "./icons.ts";
import { PackPage } from "./PackPage.tsx";
import { Shelf } from "./Shelf.tsx";
import { TableCards } from "./TableCards.tsx";

function Page() {
  const tools = useLoaded(async () => toolkit.value = await call<Toolkit>("GET", "workshop"));
  const [, section, name, page = ""] = new URL(address.value, location.origin).pathname.split("/");
  if (section === "t") return <TableCards table={name} />;
  if (typeof tools !== "object") return <Waiting reason={tools} />;
  return name ? <PackPage key={name} pack={name} page={page} /> : <Shelf />;
}

render(
  <IconSource.Provider value={findIcon}>
    <Page />
  </IconSource.Provider>,
  document.getElementById("app")!,
);
