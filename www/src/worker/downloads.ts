import {
  exportCrawlersCsv,
  exportDiffCsv,
  exportFindingsCsv,
  exportSitemapsCsv,
  type Options,
  parse,
  type Source,
} from "robotscope";
import type { DownloadRequest } from "../protocol/file-session.ts";
import { renderReport } from "./report.tsx";

export function createDownload(request: DownloadRequest, source: Source, options: Options): Blob {
  switch (request) {
    case "directives":
      return parse(source, options).csvBlob();
    case "findings":
      return createCsvBlob(exportFindingsCsv(source, options));
    case "crawlers":
      return createCsvBlob(exportCrawlersCsv(source, options));
    case "sitemaps":
      return createCsvBlob(exportSitemapsCsv(source, options));
    case "record":
      return new Blob([JSON.stringify(parse(source, options), null, 2)], { type: "application/json" });
    case "report":
      return new Blob([renderReport(source, options)], { type: "text/html" });
    default: {
      const diffOptions = { dialect: options.dialect, beforeStatus: request.status, afterStatus: options.status };
      return createCsvBlob(exportDiffCsv(request.changesFrom, source, diffOptions));
    }
  }
}

/** Excel needs the byte-order mark to read the file as UTF-8. */
function createCsvBlob(csv: string): Blob {
  return new Blob(["\uFEFF", csv], { type: "text/csv;charset=utf-8" });
}
