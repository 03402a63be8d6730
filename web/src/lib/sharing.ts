// Handing a link to the clipboard, or to the device's share sheet.

const OWN_MACHINE = /^(localhost\.?|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether the address leads nowhere from another device. */
export const opensOnlyHere = (url: string) =>
  OWN_MACHINE.test(new URL(url, location.href).hostname);

/** Selects the field's text and copies it. Over plain http there is no navigator.clipboard. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  field?.select();
  return document.execCommand('copy');
}

/** Calls `instead` if the share sheet cannot open. Closing it needs no remark. */
export function shareLink(url: string, instead: () => void): void {
  navigator.share({ url }).catch(({ name }) => name === 'AbortError' || instead());
}
