// The example files are fetched only when somebody asks for them.

export async function sampleTrip(): Promise<string> {
  return (await import("../../../examples/kyoto-to-kamiyama.wendbook?raw")).default;
}

/** The example change set, and the id of the trip that it is for, which is the sample's. */
export async function sampleChanges(): Promise<{ text: string; tripId: string }> {
  const text = (await import("../../../examples/make-thursday-work.tpnotechanges?raw")).default;
  return { text, tripId: (JSON.parse(text) as { planID: string }).planID.toUpperCase() };
}
