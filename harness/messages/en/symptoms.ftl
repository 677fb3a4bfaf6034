### What a team sees in production, and the sign by which they would recognise it.

symptom-garbled = Garbled text
    .sign = `中文` arrives as `??`, `��` or `锟斤拷`.
symptom-cut-short = A value cut short
    .sign = `R&D` arrives as `R`, or `C#` as `C`.
symptom-space-plus = Space and plus swapped
    .sign = `a b` arrives as `a+b`, or base64 and phone numbers get a space for their `+`.
symptom-signature = Signature mismatch
    .sign = Most requests pass, but one with a space, `*` or `~` is refused, or misses the cache.
symptom-not-found = 404 on an encoded slash
    .sign = A path that holds a name such as `a/b` is not found.
symptom-double-encoding = Double encoding
    .sign = Logs show `%2520`, or users see `%20` in their text.
symptom-data-lost = Data lost in silence
    .sign = A blank parameter vanishes, or `id=1&id=2` yields one id.
symptom-refused = Good requests refused
    .sign = An exception or a 400 for input that is legal.
symptom-bad-input-accepted = Bad input accepted
    .sign = One service takes `%zz` and another refuses it, so the fault shows far from its source.
symptom-wrong-address = The wrong host or path
    .sign = One service checks a URL, and another reads it as a different address.
