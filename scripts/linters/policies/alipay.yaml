policy: { signature: alipay }
