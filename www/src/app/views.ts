import { CompareView } from "../features/compare/compare-view.tsx";
import { CrawlersView } from "../features/crawlers/crawlers-view.tsx";
import { DirectivesView } from "../features/directives/directives-view.tsx";
import { FindingsView } from "../features/findings/findings-view.tsx";
import { GenerateView } from "../features/generate/generate-view.tsx";
import { UrlsView } from "../features/urls/urls-view.tsx";

export const VIEWS = {
  directives: { title: "Directives", View: DirectivesView },
  findings: { title: "Findings", View: FindingsView },
  crawlers: { title: "Crawlers", View: CrawlersView },
  urls: { title: "Test URLs", View: UrlsView },
  compare: { title: "Compare", View: CompareView },
  generate: { title: "Generate", View: GenerateView },
};

export type ViewName = keyof typeof VIEWS;

export function isViewName(name: string): name is ViewName {
  return Object.hasOwn(VIEWS, name);
}
