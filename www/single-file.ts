import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/**
 * Inlines the script and the licence `notices` into index.html, and adds a Content-Security-Policy that allows
 * only that script and no requests.
 */
export function createSingleFilePlugin(notices: string): Plugin {
  return {
    name: "single-private-file",
    enforce: "post",
    generateBundle(_options, bundle) {
      const { "index.html": page, ...otherOutputs } = bundle;
      const [script, ...extraOutputs] = Object.values(otherOutputs);
      if (page?.type !== "asset" || script?.type !== "chunk" || extraOutputs.length > 0) {
        this.error(`expected index.html and one script, got ${Object.keys(bundle).join(", ")}`);
      }
      // Escape `</script` and `<!--`, which would close the script element or change its parsing state.
      const code = script.code.replace(/<(?=\/script|!--)/gi, "\\x3C");
      page.source = String(page.source)
        .replace(/<meta charset.*?>/, (charset) => `${charset}\n    ${createCspMetaTag(code)}`)
        .replace("</head>", (end) => `<!--\n${notices.replace(/--!?>/g, "->")}-->\n${end}`)
        .replace(/<script .*?><\/script>/, () => `<script type="module">${code}</script>`);
      delete bundle[script.fileName];
    },
  };
}

function createCspMetaTag(script: string): string {
  const directives = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    // CodeMirror injects inline styles. They cannot load resources, because `default-src` is 'none'.
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}" />`;
}
