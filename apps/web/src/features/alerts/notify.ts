/** Returns null where the browser will not show one. Some phones grant leave, and then refuse. */
export function notify(title: string, body: string): Notification | null {
  try {
    if (Notification.permission !== 'granted') return null;
    const notification = new Notification(title, { body, tag: 'wine-dark-sea' });
    notification.onclick = () => focus();
    return notification;
  } catch {
    return null;
  }
}
