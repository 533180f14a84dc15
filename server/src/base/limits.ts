export const MEGABYTE = 1024 * 1024;
export const MAX_SOURCE_MEGABYTES = 5;
export const MAX_RECORD_MEGABYTES = 64;
/** Levels of brackets, in sources and records alike. The parsers recurse, and run out of stack a few times deeper. */
export const MAX_NESTING = 200;
