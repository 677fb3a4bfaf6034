policy: { preset: form, hex: lower, signature: alibaba, lists: indexed }
