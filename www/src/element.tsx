import { createRef, render } from "preact";
import type { RobotsWorkbenchElement } from "../element.d.ts";
import { isViewName } from "./app/views.ts";
import { Workbench, type WorkbenchHandle } from "./app/workbench.tsx";
import { formatDocument } from "./document/document.ts";
import styles from "./styles/workbench.css?inline";

const TAG_NAME = "robots-workbench";

/** Declares the class inside a function, because `HTMLElement` is undefined on a server. */
function defineElement(): void {
  // Unlike a style element, a constructed stylesheet is not subject to the host page's `style-src`.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:host { display: block; } :host([hidden]) { display: none; } ${styles}`);

  class RobotsWorkbench extends HTMLElement implements RobotsWorkbenchElement {
    static observedAttributes = ["value", "views"];
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #handle = createRef<WorkbenchHandle>();
    #value = "";

    get value(): string {
      return this.#value;
    }

    set value(text: string) {
      const value = String(text ?? "").toWellFormed();
      // A host with two-way binding writes back each value that it reads, which must not reset the file or its Undo.
      if (value === this.#value) return;
      this.#value = value;
      this.#handle.current?.setText(this.#value);
    }

    connectedCallback(): void {
      // A `value` assigned before the element was upgraded is an own property that shadows the accessor.
      const preUpgradeProperty = Object.getOwnPropertyDescriptor(this, "value");
      if (preUpgradeProperty && Reflect.deleteProperty(this, "value")) this.value = preUpgradeProperty.value;
      if (!this.#root.adoptedStyleSheets.includes(sheet)) this.#root.adoptedStyleSheets.push(sheet);
      this.#render();
    }

    disconnectedCallback(): void {
      // Moving the element disconnects and reconnects it. Defer unmounting so that a move preserves its state.
      queueMicrotask(() => this.isConnected || render(null, this.#root));
    }

    attributeChangedCallback(name: string, _oldValue: string | null, newValue: string | null): void {
      if (name === "value") this.value = newValue ?? "";
      else if (this.#handle.current) this.#render();
    }

    #render(): void {
      const viewNames = this.getAttribute("views")?.split(/[\s,]+/);
      const views = viewNames?.filter(isViewName);
      render(
        <Workbench
          initialText={this.#value}
          views={views}
          handle={this.#handle}
          onChange={(edited) => this.#handleTextChange(formatDocument(edited))}
        />,
        this.#root,
      );
    }

    #handleTextChange(text: string): void {
      if (text === this.#value) return;
      this.#value = text;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }
  customElements.define(TAG_NAME, RobotsWorkbench);
}

if (typeof customElements !== "undefined" && customElements.get(TAG_NAME) === undefined) defineElement();
