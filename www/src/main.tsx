import { render } from "preact";
import { Page } from "./app/page.tsx";

render(<Page html={`<!doctype html>\n${document.documentElement.outerHTML}`} />, document.body);
