/** A number as authors write a share or a multiplier: `2`, `1.5`, `1/16` or `50%`. */
export const RATIO_PATTERN = "^(\\d{1,5}(\\.\\d{1,4})?|\\.\\d{1,4})( ?/ ?[1-9]\\d{0,4}| ?%)?$";

export function parseRatio(text: string): number {
  const [top = "", bottom = text.endsWith("%") ? "100" : "1"] = text.split("/");
  return Number.parseFloat(top) / Number(bottom);
}
