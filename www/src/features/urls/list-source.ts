/**
 * A longer paste (in characters) is opened as a file, because a textarea would be slow. A larger file (in
 * bytes) shows progress.
 */
export const MAX_INLINE_LIST_SIZE = 200_000;

export interface ListSource {
  file: File;
  column?: string;
}
