import { signal } from "@preact/signals";
import { render } from "preact";
import "./main.css";

const title = signal("Doorkick");

render(<h1>{title}</h1>, document.getElementById("app")!);
