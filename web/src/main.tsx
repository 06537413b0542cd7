import "./base.css";
import { render } from "preact";
import { Home } from "./home/Home.tsx";
import { path } from "./state/route.ts";
import { TablePage } from "./table/TablePage.tsx";

function App() {
  const [, section, name] = path.value.split("/");
  return section === "t" && name ? <TablePage key={name} table={name} /> : <Home />;
}

render(<App />, document.getElementById("app")!);
