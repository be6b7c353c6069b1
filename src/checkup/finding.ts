/** One line of `nomicbot check`. Unless all is well, the message says what to do. */
export interface Finding {
  name: string;
  status: "ok" | "warning" | "failed";
  message: string;
}
