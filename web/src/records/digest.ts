// A short name for a text. Web Crypto would need a secure context, and nobody here is an adversary.

const LANES = [0x85ebca6b, 0xc2b2ae35];

/** Sixteen hexadecimal digits. */
export function digest(text: string): string {
  const lane = (multiplier: number) => {
    let hash = text.length;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, '0');
  };
  return LANES.map(lane).join('');
}
