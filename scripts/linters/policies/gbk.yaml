policy: { charset: gbk, malformed: keep, signature: wechat-v2, lists: brackets }
