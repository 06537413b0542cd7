// The replay is a page of its own, so that the game's first load does not carry it.

import "../base.css";
import { Lookup } from "../rules/Rules.tsx";
import "../table/table.css";
import { render } from "preact";
import { Door, Logo } from "../parts/Scenery.tsx";
import { alone, busy, openFromAddress, pickFile, trouble } from "./opening.ts";
import { loaded } from "./playback.ts";
import { Replay } from "./Replay.tsx";
import "../quest/questTable.css";
import "./replay.css";

function Doorstep() {
  const invitation = trouble.value || "Watch a finished game again, with every hand open.";
  return (
    <main class="doorstep">
      <Logo />
      <Door />
      <p role="status">{busy.value ? "Rewinding…" : invitation}</p>
      {!busy.value && (
        <div class="buttons">
          <button type="button" class="button hot" onClick={pickFile}>Open a replay file</button>
          {!alone && <a class="button quiet" href="/">Home</a>}
        </div>
      )}
    </main>
  );
}

const App = () => loaded.value ? <Replay key={loaded.value} /> : <Doorstep />;

document.title = "Replay · Doorkick";
openFromAddress();
render([<App key="app" />, <Lookup key="rules" />], document.getElementById("app")!);
