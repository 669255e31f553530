/** Returns null where the browser will not show one. A push from the same table takes its place. */
export function notify(title: string, body: string, table: string): Notification | null {
  try {
    if (Notification.permission !== 'granted') return null;
    const notification = new Notification(title, { body, tag: table });
    notification.onclick = () => focus();
    return notification;
  } catch {
    return null;
  }
}
