/** A late join, paging, and a fresh view after a restart. `heard` is each client's traffic from before the restart. */
export async function hearEveryWay(party) {
  const late = await party.join('Zenith');
  party.everyone.push(late);
  for (const client of party.everyone) await client.page(client.entries[3].id);
  await party.catchUp();
  const heard = new Map(party.everyone.map((client) => [client, client.wire.splice(0)]));
  await party.host.restart();
  for (const client of party.everyone) {
    client.disconnect();
    client.wire = [];
    await client.connect();
  }
  await party.catchUp();
  return { late, heard };
}
