export function downloadBlob(fileName: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: fileName, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
