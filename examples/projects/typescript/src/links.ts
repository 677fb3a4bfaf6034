import { Place } from "./place";

export { Place };

export function encode(text: string, place: Place): string {
  return place === Place.Segment ? encodeURI(text) : encodeURIComponent(text);
}
