policy: { signature: oss-v4 }
