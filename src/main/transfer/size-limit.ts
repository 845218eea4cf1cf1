/** In bytes. It bounds the time and the temporary disk space that an import can take. */
export const SIZE_LIMIT = 500_000_000;
