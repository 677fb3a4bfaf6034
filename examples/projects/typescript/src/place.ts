export enum Place {
  Segment,
  Parameter,
}
