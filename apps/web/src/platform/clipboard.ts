/** Selects a field's text and copies it. If it resolves to false, the text is left selected to be copied by hand. */
export function copyField(field: HTMLInputElement | null): Promise<boolean> {
  field?.select();
  // Plain http has no clipboard API, and the old command still works there.
  return (navigator.clipboard?.writeText(field?.value ?? '') ?? Promise.reject()).then(
    () => true,
    () => document.execCommand('copy'),
  );
}
