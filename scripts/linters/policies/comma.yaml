policy: { lists: comma, bare: "-._~," }
