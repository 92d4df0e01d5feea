/** Nothing under `/api` may run as a page, not even a pack's SVG, and no cache may keep one seat's answer for another. */
export const API_HEADERS = {
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};

export const STREAM_HEADERS = {
  ...API_HEADERS,
  "Content-Type": "text/event-stream",
  // Asks nginx to pass each message on at once.
  "X-Accel-Buffering": "no",
};

/** A stream that has nothing to say sends a comment this often. */
export const HEARTBEAT_MILLISECONDS = 15_000;
