import "./base.css";
import { render } from "preact";
import { Home } from "./home/Home.tsx";
import { tableInAddress } from "./state/route.ts";
import { TablePage } from "./table/TablePage.tsx";

function App() {
  const table = tableInAddress.value;
  return table ? <TablePage key={table} table={table} /> : <Home />;
}

render(<App />, document.getElementById("app")!);
