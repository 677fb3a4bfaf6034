# What each cause does and how to cure it. Every report takes its words from here.
# `except` has other words for the sides or ops of which the usual ones are untrue; the first that fits holds.
path-traversal:
  symptoms: [wrong-address]
  effect:
    en: 'a value such as "../x" takes the request to another endpoint, so whoever supplies the value chooses what is called'
    zh: “../x”这样的值会把请求带到别的接口，提供该值的人因此可以决定调用什么
  fix:
    en: 'escape "/" in an identifier; where a value is a path, refuse one that has ".." as a segment'
    zh: 标识符中的“/”必须转义；如果值本身就是路径，则拒绝含有“..”路径段的值
crashed:
  symptoms: [refused]
  effect:
    en: 'the call crashed its process'
    zh: 调用导致进程崩溃
  fix:
    en: 'return a result or raise an ordinary error for every input'
    zh: 对任何输入都应返回结果或抛出普通异常
hung:
  symptoms: [refused]
  effect:
    en: 'the call did not return in time'
    zh: 调用未在限定时间内返回
  fix:
    en: 'look for an endless loop, or raise the adapter''s `timeout`'
    zh: 检查是否存在死循环，或调大适配器的 `timeout`
wrong-type:
  symptoms: [data-lost]
  effect:
    en: 'the call returns something that is no usable result, such as null'
    zh: 调用返回了 null 之类无法使用的结果
  fix:
    en: 'return the result, or refuse the input with an error'
    zh: 要么返回结果，要么以报错的方式拒绝输入
brackets-for-repeat:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the brackets style, "id[]=1&id[]=2", in place of repeat, "id=1&id=2"'
    zh: 列表写成了 brackets 风格“id[]=1&id[]=2”，而不是 repeat 风格“id=1&id=2”
  fix:
    en: 'write "id=1&id=2" if the receivers read it, which a route shows; if they need "id[]=1&id[]=2", put `lists: brackets` in the policy'
    zh: '如果接收方能读取“id=1&id=2”（可用链路验证），就改成这种写法；如果接收方需要“id[]=1&id[]=2”，就在约定中写 `lists: brackets`'
indexed-for-repeat:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the indexed style, "id[0]=1&id[1]=2", in place of repeat, "id=1&id=2"'
    zh: 列表写成了 indexed 风格“id[0]=1&id[1]=2”，而不是 repeat 风格“id=1&id=2”
  fix:
    en: 'write "id=1&id=2" if the receivers read it, which a route shows; if they need "id[0]=1&id[1]=2", put `lists: indexed` in the policy'
    zh: '如果接收方能读取“id=1&id=2”（可用链路验证），就改成这种写法；如果接收方需要“id[0]=1&id[1]=2”，就在约定中写 `lists: indexed`'
comma-for-repeat:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the comma style, "id=1,2", in place of repeat, "id=1&id=2"'
    zh: 列表写成了 comma 风格“id=1,2”，而不是 repeat 风格“id=1&id=2”
  fix:
    en: 'write "id=1&id=2" if the receivers read it, which a route shows; if they need "id=1,2", put `lists: comma` in the policy'
    zh: '如果接收方能读取“id=1&id=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1,2”，就在约定中写 `lists: comma`'
repeat-for-brackets:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the repeat style, "id=1&id=2", in place of brackets, "id[]=1&id[]=2"'
    zh: 列表写成了 repeat 风格“id=1&id=2”，而不是 brackets 风格“id[]=1&id[]=2”
  fix:
    en: 'write "id[]=1&id[]=2" if the receivers read it, which a route shows; if they need "id=1&id=2", put `lists: repeat` in the policy'
    zh: '如果接收方能读取“id[]=1&id[]=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1&id=2”，就在约定中写 `lists: repeat`'
indexed-for-brackets:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the indexed style, "id[0]=1&id[1]=2", in place of brackets, "id[]=1&id[]=2"'
    zh: 列表写成了 indexed 风格“id[0]=1&id[1]=2”，而不是 brackets 风格“id[]=1&id[]=2”
  fix:
    en: 'write "id[]=1&id[]=2" if the receivers read it, which a route shows; if they need "id[0]=1&id[1]=2", put `lists: indexed` in the policy'
    zh: '如果接收方能读取“id[]=1&id[]=2”（可用链路验证），就改成这种写法；如果接收方需要“id[0]=1&id[1]=2”，就在约定中写 `lists: indexed`'
comma-for-brackets:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the comma style, "id=1,2", in place of brackets, "id[]=1&id[]=2"'
    zh: 列表写成了 comma 风格“id=1,2”，而不是 brackets 风格“id[]=1&id[]=2”
  fix:
    en: 'write "id[]=1&id[]=2" if the receivers read it, which a route shows; if they need "id=1,2", put `lists: comma` in the policy'
    zh: '如果接收方能读取“id[]=1&id[]=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1,2”，就在约定中写 `lists: comma`'
repeat-for-indexed:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the repeat style, "id=1&id=2", in place of indexed, "id[0]=1&id[1]=2"'
    zh: 列表写成了 repeat 风格“id=1&id=2”，而不是 indexed 风格“id[0]=1&id[1]=2”
  fix:
    en: 'write "id[0]=1&id[1]=2" if the receivers read it, which a route shows; if they need "id=1&id=2", put `lists: repeat` in the policy'
    zh: '如果接收方能读取“id[0]=1&id[1]=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1&id=2”，就在约定中写 `lists: repeat`'
brackets-for-indexed:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the brackets style, "id[]=1&id[]=2", in place of indexed, "id[0]=1&id[1]=2"'
    zh: 列表写成了 brackets 风格“id[]=1&id[]=2”，而不是 indexed 风格“id[0]=1&id[1]=2”
  fix:
    en: 'write "id[0]=1&id[1]=2" if the receivers read it, which a route shows; if they need "id[]=1&id[]=2", put `lists: brackets` in the policy'
    zh: '如果接收方能读取“id[0]=1&id[1]=2”（可用链路验证），就改成这种写法；如果接收方需要“id[]=1&id[]=2”，就在约定中写 `lists: brackets`'
comma-for-indexed:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the comma style, "id=1,2", in place of indexed, "id[0]=1&id[1]=2"'
    zh: 列表写成了 comma 风格“id=1,2”，而不是 indexed 风格“id[0]=1&id[1]=2”
  fix:
    en: 'write "id[0]=1&id[1]=2" if the receivers read it, which a route shows; if they need "id=1,2", put `lists: comma` in the policy'
    zh: '如果接收方能读取“id[0]=1&id[1]=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1,2”，就在约定中写 `lists: comma`'
repeat-for-comma:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the repeat style, "id=1&id=2", in place of comma, "id=1,2"'
    zh: 列表写成了 repeat 风格“id=1&id=2”，而不是 comma 风格“id=1,2”
  fix:
    en: 'write "id=1,2" if the receivers read it, which a route shows; if they need "id=1&id=2", put `lists: repeat` in the policy'
    zh: '如果接收方能读取“id=1,2”（可用链路验证），就改成这种写法；如果接收方需要“id=1&id=2”，就在约定中写 `lists: repeat`'
brackets-for-comma:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the brackets style, "id[]=1&id[]=2", in place of comma, "id=1,2"'
    zh: 列表写成了 brackets 风格“id[]=1&id[]=2”，而不是 comma 风格“id=1,2”
  fix:
    en: 'write "id=1,2" if the receivers read it, which a route shows; if they need "id[]=1&id[]=2", put `lists: brackets` in the policy'
    zh: '如果接收方能读取“id=1,2”（可用链路验证），就改成这种写法；如果接收方需要“id[]=1&id[]=2”，就在约定中写 `lists: brackets`'
indexed-for-comma:
  symptoms: [data-lost]
  effect:
    en: 'the list is written in the indexed style, "id[0]=1&id[1]=2", in place of comma, "id=1,2"'
    zh: 列表写成了 indexed 风格“id[0]=1&id[1]=2”，而不是 comma 风格“id=1,2”
  fix:
    en: 'write "id=1,2" if the receivers read it, which a route shows; if they need "id[0]=1&id[1]=2", put `lists: indexed` in the policy'
    zh: '如果接收方能读取“id=1,2”（可用链路验证），就改成这种写法；如果接收方需要“id[0]=1&id[1]=2”，就在约定中写 `lists: indexed`'
list-printed:
  symptoms: [data-lost]
  effect:
    en: 'the list is turned into text, such as "[1, 2]", and sent as one value'
    zh: 列表被转成“[1, 2]”之类的文本，当作一个值发送
  fix:
    en: 'encode each item by itself; Python''s urlencode does so with doseq=True'
    zh: 逐个编码列表元素；Python 的 urlencode 需要加上 doseq=True
separator-escaped:
  symptoms: [data-lost]
  effect:
    en: 'the commas between the items are escaped, so they cannot be told from an item''s own'
    zh: 元素之间的逗号被转义，与元素自带的逗号无法区分
  fix:
    en: 'encode each item by itself, and only then join them'
    zh: 先分别编码每个元素，再拼接
empty-list-as-blank:
  symptoms: [data-lost]
  effect:
    en: 'an empty list becomes a list of one blank item'
    zh: 空列表变成了含有一个空字符串的列表
  fix:
    en: 'let an absent parameter stand for the empty list'
    zh: 用不带该参数来表示空列表
list-not-read:
  symptoms: [data-lost]
  effect:
    en: 'the receiver does not take this style of list, so the list arrives empty or changed'
    zh: 接收方不识别这种列表风格，得到的列表为空或已被改变
  fix:
    en: 'read the style that is sent, or agree on one that this receiver reads'
    zh: 按发送方的风格读取，或者约定一种该接收方能读取的风格
one-item-kept:
  symptoms: [data-lost]
  effect:
    en: 'only one item of the list survives'
    zh: 列表只剩下一个元素
  fix:
    en: 'read every value of the name; PHP''s $_GET and parse_str do so only for the brackets and indexed styles'
    zh: 读取该参数名的全部值；PHP 的 $_GET 和 parse_str 只有在 brackets 和 indexed 风格下才会这样做
list-not-split:
  symptoms: [data-lost]
  effect:
    en: '"id=1,2" arrives as the one item "1,2"'
    zh: “id=1,2”被读成了一个元素“1,2”
  fix:
    en: 'split the raw value at its commas, then decode each item'
    zh: 先按逗号切分未解码的值，再逐个解码
item-split:
  symptoms: [data-lost]
  effect:
    en: 'an item that holds a comma arrives as several'
    zh: 含有逗号的元素被拆成了多个
  fix:
    en: 'never split a value after decoding it'
    zh: 不要在解码之后再切分参数值
list-cut:
  symptoms: [data-lost]
  effect:
    en: 'a long list is cut short in silence'
    zh: 较长的列表被静默截断
  fix:
    en: 'raise the parser''s limit (max_input_vars in PHP, maxKeys in querystring, parameterLimit in qs), or send long lists in the body'
    zh: 调大解析上限（PHP 的 max_input_vars、querystring 的 maxKeys、qs 的 parameterLimit），或者把长列表放进请求体
items-dropped:
  symptoms: [data-lost]
  effect:
    en: 'some items of the list are dropped'
    zh: 列表中的部分元素被丢弃
  fix:
    en: 'keep every item, repeated ones too'
    zh: 保留全部元素，包括重复的元素
list-as-string:
  symptoms: [data-lost]
  effect:
    en: 'a list of one item arrives as a string, and a loop over it goes through its characters'
    zh: 只有一个元素的列表被读成了字符串，遍历时得到的是一个个字符
  fix:
    en: 'wrap a lone string in a list'
    zh: 把单独的字符串包装成列表
list-as-map:
  symptoms: [data-lost]
  effect:
    en: 'the list arrives as a map from indexes to items'
    zh: 列表被读成了以下标为键的映射
  fix:
    en: 'take the map''s values in the order of their indexes, or raise the parser''s limit (arrayLimit in qs)'
    zh: 按下标顺序取出映射中的值，或者调大解析上限（qs 的 arrayLimit）
double-encoded:
  symptoms: [double-encoding]
  effect:
    en: 'the value is encoded twice, so the receiver still sees escapes after decoding'
    zh: 值被编码了两次，接收方解码后看到的仍是转义序列
  fix:
    en: 'encode once, where the value is put into the URL'
    zh: 只在把值放进 URL 时编码一次
  except:
    - &keep-url
      ops: [keep-url]
      fix:
        en: 'take any legal URL, and append your parameters to its text; never decode its path or query and build them again'
        zh: '接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装'
    - sides: [url]
      effect:
        en: 'an escape is encoded again, so "%20" becomes "%2520" and the URL names something else'
        zh: '已有的转义被再次编码，“%20”变成“%2520”，URL 指向了别的内容'
      fix:
        en: 'use a call that takes a finished URL and keeps its escapes'
        zh: '改用接受完整 URL 并保留其中转义的调用'
    - sides: [signer]
      effect:
        en: 'the text to sign has one round of encoding too many'
        zh: '待签名串多编码了一次'
      fix:
        en: 'start from the decoded text, and encode it as often as the scheme says'
        zh: '从解码后的文本出发，按签名方案规定的次数编码'
    - sides: [hop]
      effect:
        en: 'the escapes are encoded again on the way, so the receiver still sees them after decoding'
        zh: '转义序列在途中被再次编码，接收方解码后看到的仍是转义序列'
      fix:
        en: 'forward the raw request target, and change nothing but its prefix'
        zh: '转发原始请求目标，除前缀外不作任何改动'
double-decoded:
  symptoms: [double-encoding, space-plus]
  effect:
    en: 'the value is decoded twice, so a literal "%41" or "+" in it changes, and a lone "%" may be refused'
    zh: '值被解码了两次，其中原有的“%41”或“+”会被改写，单独的“%”还可能导致报错'
  fix:
    en: 'decode once; most frameworks have already done it'
    zh: 只解码一次；多数框架已经替你解过码
delimiter-left-bare:
  symptoms: [cut-short]
  effect:
    en: 'a delimiter such as "&", "=", "#", "?" or "/" is not escaped, so the value is cut there'
    zh: “&”“=”“#”“?”“/”等分隔符未转义，值会在此处被截断
  fix:
    en: 'encode each name, value and segment by itself, then join them'
    zh: 先分别编码每个参数名、参数值和路径段，再拼接
plus-left-bare:
  symptoms: [space-plus]
  effect:
    en: '"+" is not escaped, so the receiver reads a space'
    zh: “+”未转义，接收方会把它读成空格
  fix:
    en: 'write a plus as %2B'
    zh: 把加号写成 %2B
percent-left-bare:
  symptoms: [garbled, double-encoding]
  effect:
    en: '"%" is not escaped, so the receiver decodes what follows it or refuses the value'
    zh: “%”未转义，接收方会误解码其后的内容，或直接报错
  fix:
    en: 'always write "%" as %25; never guess whether text is already encoded'
    zh: 一律把“%”写成 %25，不要猜测文本是否已经编码
  except:
    - sides: [signer]
      effect:
        en: '"%" is not escaped, or an escape in the value is decoded before signing'
        zh: '“%”未转义，或值中的转义在签名前被解码'
escape-unpadded:
  symptoms: [garbled, refused]
  effect:
    en: 'a byte below 0x10 is written with one hex digit, so the receiver takes the next character for the second'
    zh: 小于 0x10 的字节只写了一位十六进制数，接收方会把下一个字符当成第二位
  fix:
    en: 'write two hex digits for every byte, as in %0A'
    zh: 每个字节都写满两位十六进制数，如 %0A
space-as-plus:
  symptoms: [space-plus]
  effect:
    en: 'a space is written as "+" where that is not undone, so the receiver reads a plus'
    zh: 空格被写成“+”，而此处不会还原，接收方读到的是加号
  fix:
    en: 'write a space as %20'
    zh: 把空格写成 %20
plus-as-space:
  symptoms: [space-plus]
  effect:
    en: '"+" is read as a space where it means a plus'
    zh: 本应表示加号的“+”被读成了空格
  fix:
    en: 'use a decoder that leaves "+" alone here'
    zh: 此处改用不处理“+”的解码函数
  except:
    - sides: [signer]
      effect:
        en: '"+" in the path is signed as a space, or a space as "+"'
        zh: '路径中的“+”被当成空格签名，或空格被当成“+”'
      fix:
        en: 'a "+" in a path is a plus; sign it as %2B, and a space as %20'
        zh: '路径中的“+”就是加号，签名时写成 %2B，空格写成 %20'
plus-kept:
  symptoms: [space-plus]
  effect:
    en: '"+" is kept where it means a space'
    zh: 本应表示空格的“+”没有被还原
  fix:
    en: 'turn "+" into a space before decoding the escapes'
    zh: 先把“+”换成空格，再解码转义序列
html-entity:
  symptoms: [garbled, signature]
  effect:
    en: 'one side went through HTML, where "&times" in "&timestamp" becomes "×" and "&" is written "&amp;"'
    zh: 其中一方经过了 HTML 处理：“&timestamp”里的“&times”变成“×”，或者“&”被写成“&amp;”
  fix:
    en: 'compare the raw log and not a page, and escape for HTML only when writing a page'
    zh: 比对原始日志而不是网页上显示的内容；只在输出网页时才做 HTML 转义
wrong-charset:
  symptoms: [garbled]
  effect:
    en: 'the bytes are written or read in another charset than the policy''s, so the text is garbled or refused'
    zh: '编码或解码所用的字符集与约定不一致，文本变成乱码或导致报错'
  fix:
    en: 'name the policy''s charset in the call: not the platform''s default, and not a smaller one such as gb2312 for gbk'
    zh: '在调用中显式指定约定的字符集：不要依赖平台默认值，也不要用更小的字符集代替，例如用 gb2312 代替 gbk'
percent-u:
  symptoms: [garbled]
  effect:
    en: 'text is written as %uXXXX, which is no URL escape'
    zh: 文本被写成 %uXXXX，这不是合法的 URL 转义
  fix:
    en: 'replace escape() and its ports with a percent-encoder'
    zh: 弃用 escape() 及其仿制实现，改用百分号编码函数
character-replaced:
  symptoms: [garbled, data-lost]
  effect:
    en: 'a character is replaced by "?", U+FFFD or "&#…;", and cannot be restored'
    zh: 字符被替换成“?”、U+FFFD 或“&#…;”，无法还原
  fix:
    en: 'convert the whole string at once, and refuse text that the charset cannot hold'
    zh: 对整个字符串一次性转换；字符集无法表示的文本应直接报错
  except:
    - sides: [reader]
      fix:
        en: 'undo all escapes first, and then turn the bytes into text at once'
        zh: '先还原全部转义，再把字节一次性转换成文本'
not-encoded:
  symptoms: [garbled, refused]
  effect:
    en: 'a character that is not legal there is left as it is; clients and servers each treat it their own way'
    zh: 此处不允许出现的字符未经编码，各客户端和服务器的处理方式不一
  fix:
    en: 'escape everything but letters, digits and the policy''s bare marks'
    zh: 除字母、数字和约定中不转义的标点外，一律转义
  except:
    - sides: [signer]
      effect:
        en: 'a character is signed as it is, though the scheme escapes it'
        zh: '签名方案要求转义的字符未经编码就参与了签名'
      fix:
        en: 'encode by the signing scheme''s rules, which the convention lists; they may not be those for sending'
        zh: '按签名方案的规则编码（见约定文档）；它可能与发送时的规则不同'
not-decoded:
  symptoms: [double-encoding, garbled]
  effect:
    en: 'an escape is left in the decoded value'
    zh: 解码结果中仍残留转义序列
  fix:
    en: 'decode each value once, with a decoder for one component, which undoes every escape'
    zh: 每个值解码一次，并使用针对单个组成部分、能还原全部转义的解码函数
slash-escaped:
  symptoms: [not-found]
  effect:
    en: 'the "/" between segments becomes %2F, so the path is one segment and many servers answer 404'
    zh: 路径段之间的“/”变成 %2F，整条路径成了一段，许多服务器会返回 404
  fix:
    en: 'split the path at "/", encode each segment, and join them again'
    zh: 先按“/”拆分，逐段编码后再拼接
  except:
    - sides: [hop]
      fix:
        en: 'forward the raw request target, and change nothing but its prefix'
        zh: '转发原始请求目标，除前缀外不作任何改动'
normalized:
  symptoms: [data-lost, signature]
  effect:
    en: 'the text is Unicode-normalised, so other code points arrive'
    zh: 文本经过 Unicode 规范化，收到的码点与发出的不同
  fix:
    en: 'encode the code points as they are'
    zh: 按原样编码各码点，不做规范化
  except:
    - sides: [reader]
      fix:
        en: 'return the code points as they were sent, and normalise only where the application needs it'
        zh: '按发送时的码点原样返回，只在业务需要时才做规范化'
    - sides: [signer]
      effect:
        en: 'the text is Unicode-normalised before it is signed'
        zh: '文本在签名前经过了 Unicode 规范化'
      fix:
        en: 'sign each name and value exactly as it is given'
        zh: '按传入时的原样对每个参数名和参数值签名'
whitespace-changed:
  symptoms: [data-lost]
  effect:
    en: 'white space is trimmed, merged or dropped'
    zh: 空白字符被去除或合并
  fix:
    en: 'leave tidying to the application; encode and decode the value as it is'
    zh: 编解码时保持原值，清理空白应交给业务代码
  except:
    - sides: [signer]
      fix:
        en: 'sign each name and value exactly as it is given'
        zh: '按传入时的原样对每个参数名和参数值签名'
truncated:
  symptoms: [cut-short, data-lost]
  effect:
    en: 'the end of the value is lost'
    zh: 值的末尾丢失
  fix:
    en: 'pass the whole value on, or refuse it'
    zh: 完整传递整个值，否则应报错
  except:
    - sides: [signer]
      fix:
        en: 'sign each name and value exactly as it is given'
        zh: '按传入时的原样对每个参数名和参数值签名'
characters-dropped:
  symptoms: [data-lost]
  effect:
    en: 'some characters of the value are dropped'
    zh: '值里的部分字符被丢掉了'
  fix:
    en: 'leave filtering to the application; encode and decode every character'
    zh: '过滤交给业务代码去做；编码和解码时保留每一个字符'
  except:
    - sides: [signer]
      fix:
        en: 'sign each name and value exactly as it is given'
        zh: '按传入时的原样对每个参数名和参数值签名'
blank-dropped:
  symptoms: [data-lost]
  effect:
    en: 'a pair with an empty name or value is dropped'
    zh: 名称或值为空的参数被丢弃
  fix:
    en: 'keep blank values'
    zh: 保留空值参数
repeat-lost:
  symptoms: [data-lost]
  effect:
    en: 'only one value of a repeated name survives, or the values are merged'
    zh: 同名参数只剩一个值，或多个值被合并
  fix:
    en: 'hold a query as a list of pairs, not as a map'
    zh: 用键值对列表而不是映射来保存查询参数
repeats-reordered:
  symptoms: [data-lost, signature]
  effect:
    en: 'the values of a repeated name come in another order, so a list arrives changed'
    zh: 同名参数的值换了顺序，接收方得到的列表与原来不同
  fix:
    en: 'keep the pairs in their order, or sort them by name alone with a stable sort'
    zh: 保持参数的原有顺序；如需排序，只按参数名做稳定排序
  except:
    - *keep-url
    - sides: [hop]
      fix:
        en: 'forward the raw request target, and change nothing but its prefix'
        zh: '转发原始请求目标，除前缀外不作任何改动'
pair-dropped:
  symptoms: [data-lost]
  effect:
    en: 'a pair is dropped in silence'
    zh: 有参数被静默丢弃
  fix:
    en: 'use a parser that keeps every pair or reports the bad one'
    zh: 改用保留全部参数、遇到错误会报告的解析函数
  except:
    - sides: [writer]
      fix:
        en: 'write every pair that is given, and leave filtering to the caller'
        zh: '写出传入的每一个参数，过滤交给调用方'
    - sides: [hop]
      fix:
        en: 'forward the raw request target, and change nothing but its prefix'
        zh: '转发原始请求目标，除前缀外不作任何改动'
name-changed:
  symptoms: [data-lost]
  effect:
    en: 'a name is rewritten, such as "a.b" to "a_b" or "a[]" to "a[0]"'
    zh: 参数名被改写，例如“a.b”变成“a_b”，“a[]”变成“a[0]”
  fix:
    en: 'treat a name as plain text'
    zh: 把参数名当作普通文本处理
  except:
    - sides: [writer]
      fix:
        en: 'write each name as it is given, once for each of its values; but keep brackets that a receiver such as PHP needs for a list, and test those with `encode-list` or a route'
        zh: '按传入的原样写出参数名，每个值各写一次；但 PHP 等接收方读取列表所需的方括号应保留，并用 `encode-list` 或链路来测试'
    - sides: [hop]
      fix:
        en: 'forward the raw request target, and change nothing but its prefix'
        zh: '转发原始请求目标，除前缀外不作任何改动'
question-mark-added:
  symptoms: [data-lost]
  effect:
    en: 'the query starts with "?", which becomes part of the first name where the caller adds its own'
    zh: 查询串以“?”开头；调用方再加一个“?”时，它就成了第一个参数名的一部分
  fix:
    en: 'leave the "?" to the caller; if the function is meant to add it, cut it off in the config''s call'
    zh: “?”交给调用方添加；如果函数本就负责添加，请在配置的调用里把它去掉
semicolon:
  symptoms: [cut-short, refused]
  effect:
    en: '";" is taken for a separator or refused'
    zh: “;”被当成分隔符，或导致报错
  fix:
    en: 'split a query on "&" alone'
    zh: 只按“&”拆分查询串
empty-piece-kept:
  symptoms: [data-lost]
  effect:
    en: 'nothing between two "&" becomes a pair with no name'
    zh: 两个“&”之间的空片段被当成了无名参数
  fix:
    en: 'skip empty pieces'
    zh: 跳过空片段
charset-table:
  symptoms: [garbled, signature]
  effect:
    en: 'the runtime''s table for this charset differs from the WHATWG one at this character'
    zh: 该运行时的字符集码表在这个字符上与 WHATWG 码表不一致
  fix:
    en: 'agree with the partner on this character, or move to UTF-8'
    zh: 与对接方确认该字符的处理方式，或改用 UTF-8
slash-kept:
  symptoms: [not-found]
  effect:
    en: '"/" is not escaped, so the value becomes several segments; an object key means that, and an identifier does not'
    zh: “/”未转义，值变成了多个路径段；对象键本就如此，标识符则不应这样
  fix:
    en: 'write "/" as %2F; if the value is meant as a path, add `slash-kept` to `accept`'
    zh: 把“/”写成 %2F；如果值本来就是路径，则把 `slash-kept` 加入 `accept`
dot-segment:
  symptoms: [wrong-address]
  effect:
    en: 'a value with "." or ".." as a segment is taken. Between slashes, clients and servers remove it even as %2E%2E; in "..%2Fa" it stays until a hop decodes the slash'
    zh: '含“.”或“..”路径段的值未被拒绝。它位于斜杠之间时，即使写成 %2E%2E 也会被客户端和服务器消去；“..%2Fa”则会保留，直到某一跳解码了其中的斜杠'
  fix:
    en: 'refuse "." and ".." as segments'
    zh: 拒绝把“.”和“..”用作路径段
bad-escape-accepted:
  symptoms: [bad-input-accepted]
  effect:
    en: 'a broken escape such as "%zz" or "100%" is taken without an error'
    zh: “%zz”“100%”这类残缺的转义被接受而未报错
  fix:
    en: 'refuse a "%" that two hex digits do not follow'
    zh: “%”之后不是两位十六进制数时应报错
  except:
    - sides: [url]
      fix:
        en: 'check a URL where it enters, and refuse a "%" that two hex digits do not follow'
        zh: '在入口处校验 URL，“%”之后不是两位十六进制数时应报错'
bad-bytes-accepted:
  symptoms: [bad-input-accepted, garbled]
  effect:
    en: 'bytes that are not text in the policy''s charset are taken without an error'
    zh: 不符合约定字符集的字节被接受而未报错
  fix:
    en: 'decode the bytes strictly, so that a sender''s wrong charset shows at once'
    zh: 严格解码字节，让发送方的字符集错误立即暴露
bad-bytes-kept:
  symptoms: [garbled]
  effect:
    en: 'bytes that are not text in the policy''s charset are passed on as they are'
    zh: 不符合约定字符集的字节被原样传出
  fix:
    en: 'replace bad bytes with U+FFFD'
    zh: 把非法字节替换为 U+FFFD
malformed-refused:
  symptoms: [refused]
  effect:
    en: 'a broken escape or bad bytes are refused, though the policy keeps them'
    zh: 残缺的转义或非法字节导致报错，而约定要求容忍
  fix:
    en: 'keep a broken escape, and replace bad bytes with U+FFFD'
    zh: 保留残缺的转义，并把非法字节替换为 U+FFFD

# Whole URLs.
scheme-changed:
  symptoms: [wrong-address]
  effect:
    en: 'the scheme is lost or is another one, so the other parts are misread too'
    zh: 协议名丢失或被改变，其余部分也随之读错
  fix:
    en: 'use a parser that follows the policy''s syntax, and always write the scheme'
    zh: 改用符合约定语法的解析器，并始终写明协议名
  except:
    - sides: [signer]
      effect:
        en: 'the scheme is missing from the text to sign, or is another one'
        zh: '待签名串中的协议名缺失或被改变'
      fix:
        en: 'sign the scheme of the URL that is requested, in lower case'
        zh: '对实际请求的 URL 的协议名签名，并转为小写'
host-changed:
  symptoms: [wrong-address]
  effect:
    en: 'another host is read, so a request or an allow-list check goes to the wrong place'
    zh: 解析出的主机不同，请求或白名单校验会指向错误的地址
  fix:
    en: 'parse once, and check and connect with the host of that one parse'
    zh: 只解析一次，校验和连接都使用这一次解析出的主机
  except:
    - ops: [to-ascii]
      effect:
        en: 'the name is converted to another host than browsers reach'
        zh: '域名的转换结果与浏览器访问的主机不同'
      fix:
        en: 'convert it with a library for UTS 46'
        zh: '改用支持 UTS 46 的库来转换'
    - sides: [signer]
      effect:
        en: 'the host is missing from the text to sign, or is another one'
        zh: '待签名串中的主机缺失或被改变'
      fix:
        en: 'sign the host of the URL that is requested, in lower case'
        zh: '对实际请求的 URL 的主机签名，并转为小写'
host-lost:
  symptoms: [wrong-address, refused]
  effect:
    en: 'the URL has a host, but none is reported, often for a name with "_" or outside ASCII'
    zh: URL 中有主机，却没有解析出来，常见于含“_”或非 ASCII 字符的域名
  fix:
    en: 'treat a missing host as an error; convert names to Punycode first, and keep "_" out of them'
    zh: 取不到主机时按错误处理；域名先转为 Punycode，且不要使用“_”
host-assumed:
  symptoms: [wrong-address]
  effect:
    en: 'a scheme without "//" after it has no host, but one is taken from the path or the base, as browsers do'
    zh: 协议名后没有“//”时本无主机，却像浏览器那样从路径或基准 URL 中取了一个
  fix:
    en: 'refuse an http or https URL that lacks "//"'
    zh: 拒绝协议名后缺少“//”的 http、https URL
idna-2003:
  symptoms: [wrong-address]
  effect:
    en: 'the host is converted by IDNA 2003, which maps "ß", "ς" and joiners to another name than browsers do'
    zh: 域名按 IDNA 2003 转换，“ß”“ς”和零宽连接符的结果与浏览器不同
  fix:
    en: 'use a library for UTS 46 without transitional processing, or exchange hosts in Punycode'
    zh: 改用支持 UTS 46（非过渡处理）的库，或直接传递 Punycode 形式的域名
not-punycode:
  symptoms: [wrong-address, refused]
  effect:
    en: 'the host still holds text outside ASCII, which DNS and the Host header cannot carry'
    zh: 域名中仍有非 ASCII 字符，DNS 和 Host 头无法承载
  fix:
    en: 'convert the host to Punycode'
    zh: 把域名转为 Punycode
port-changed:
  symptoms: [wrong-address]
  effect:
    en: 'the port is lost or is another one'
    zh: 端口丢失或被改变
  fix:
    en: 'keep every port but the scheme''s default, and do not take port 0 for none'
    zh: 除协议的默认端口外一律保留，也不要把端口 0 当作没有端口
userinfo-changed:
  symptoms: [wrong-address, data-lost]
  effect:
    en: 'the user name or password is lost, altered or carried to another URL'
    zh: 用户名或密码丢失、被改动，或被带到了别的 URL
  fix:
    en: 'escape "@", ":" and "/" in credentials, or send them in a header'
    zh: 对凭据中的“@”“:”“/”做转义，或改用请求头传递
  except:
    - sides: [writer]
      effect:
        en: 'the user name or password is missing from the URL'
        zh: 'URL 中缺少用户名或密码'
not-resolved:
  symptoms: [wrong-address]
  effect:
    en: 'the reference comes back as it is, without the base'
    zh: 相对引用被原样返回，没有与基准 URL 合并
  fix:
    en: 'use a resolver that takes every scheme'
    zh: 改用支持任意协议的合并函数
path-lost:
  symptoms: [wrong-address, data-lost]
  effect:
    en: 'the path is reported as empty, as some parsers do for "mailto:" and "urn:"'
    zh: 路径被解析为空，部分解析器对“mailto:”“urn:”会这样处理
  fix:
    en: 'where a URL has no host, read the parser''s opaque or scheme-specific part'
    zh: URL 没有主机时，改读解析器的 opaque（scheme-specific）部分
  except:
    - ops: [resolve, normalize]
      effect:
        en: 'the path is lost'
        zh: '路径丢失'
      fix:
        en: 'use a call that keeps the path of every URL, also of one without a host'
        zh: '改用对任何 URL（包括没有主机的）都保留路径的调用'
    - sides: [signer]
      effect:
        en: 'the path is missing from the text to sign'
        zh: '待签名串中缺少路径'
      fix:
        en: 'sign the whole path'
        zh: '对完整的路径签名'
path-parameters-cut:
  symptoms: [wrong-address, cut-short]
  effect:
    en: 'the path is cut at ";"'
    zh: 路径在“;”处被截断
  fix:
    en: 'use a call that keeps the path whole'
    zh: 改用保留完整路径的调用
last-segment-lost:
  symptoms: [wrong-address]
  effect:
    en: 'the last segment of the path is lost, as when "?page=2" is resolved by the older RFC 2396'
    zh: 路径的最后一段丢失，常见于按旧的 RFC 2396 合并“?page=2”这类引用
  fix:
    en: 'where the reference has no path, keep the whole path of the base'
    zh: 引用中没有路径时，完整保留基准 URL 的路径
  except:
    - ops: [split, normalize]
      effect:
        en: 'the last segment of the path is lost'
        zh: '路径的最后一段丢失'
      fix:
        en: 'use a call that keeps the path whole'
        zh: '改用保留完整路径的调用'
empty-segment-lost:
  symptoms: [wrong-address, signature]
  effect:
    en: '"//" in a path is merged into "/", which names another resource'
    zh: 路径中的“//”被合并为“/”，指向了另一个资源
  fix:
    en: 'keep empty segments, or never put them in a path'
    zh: 保留空的路径段，或者不要在路径中使用空段
trailing-slash:
  symptoms: [wrong-address, signature]
  effect:
    en: 'the slash at the end of the path is added or dropped'
    zh: 路径末尾的斜杠被添加或去掉
  fix:
    en: 'leave the end of the path as it is, and do not clean a URL with a function for file paths'
    zh: 路径末尾保持原样，不要用处理文件路径的函数来整理 URL
escaped-dots:
  symptoms: [wrong-address]
  effect:
    en: '"%2e%2e" is ".." on one side and a name on the other, so a check on the path can be evaded'
    zh: “%2e%2e”在一方被当作“..”，在另一方被当作普通名称，路径校验可能因此被绕过
  fix:
    en: 'refuse a path with an escaped dot segment before checking or joining it'
    zh: 在校验或拼接之前，拒绝含有转义点段的路径
above-root:
  symptoms: [wrong-address]
  effect:
    en: '".." above the root is kept on one side and dropped on the other; servers refuse it or disagree on it'
    zh: 越过根目录的“..”在一方被保留、在另一方被去掉；服务器会拒绝，或各有各的理解
  fix:
    en: 'remove dot segments as RFC 3986 does, or refuse such a path'
    zh: 按 RFC 3986 去除点段，或直接拒绝这类路径
path-changed:
  symptoms: [wrong-address]
  effect:
    en: 'the path is another one'
    zh: 路径变成了另一个
  fix:
    en: 'join and parse URLs with a call that follows the policy''s syntax'
    zh: 拼接和解析 URL 时，使用符合约定语法的调用
  except:
    - sides: [signer]
      effect:
        en: 'another path is signed than the one that is sent'
        zh: '签名的路径与实际发出的不同'
      fix:
        en: 'take the raw path of the URL that is sent, and apply only the scheme''s rule to it'
        zh: '取实际发出的 URL 的原始路径，只按签名方案的规则处理'
part-decoded:
  symptoms: [garbled, wrong-address]
  effect:
    en: 'a part is decoded too early, so an escaped delimiter turns into a real one'
    zh: URL 的某一部分被过早解码，转义过的分隔符变成了真正的分隔符
  fix:
    en: 'take the raw part, split it, and decode last'
    zh: 先取未解码的原文，拆分之后再解码
delimiter-escaped:
  symptoms: [wrong-address, garbled]
  effect:
    en: 'a delimiter is escaped, so it no longer separates anything'
    zh: 分隔符被转义，不再起分隔作用
  fix:
    en: 'encode each value before joining, never the finished URL'
    zh: 先对各个值编码再拼接，不要对拼好的 URL 编码
  except:
    - sides: [url]
      fix:
        en: 'use a call that takes a finished URL and keeps its delimiters'
        zh: '改用接受完整 URL 并保留其中分隔符的调用'
    - sides: [hop]
      fix:
        en: 'pass a finished URL on as it is; only its values are ever encoded'
        zh: '拼好的 URL 应原样传递；需要编码的只是其中的各个值'
query-changed:
  symptoms: [data-lost]
  effect:
    en: 'the query is lost, altered, or kept where it should be replaced'
    zh: 查询串丢失、被改动，或在应当替换时被保留
  fix:
    en: 'use a call that follows the policy''s syntax, or set the query yourself'
    zh: 改用符合约定语法的调用，或自行设置查询串
  except:
    - ops: [split]
      effect:
        en: 'the query is lost or altered'
        zh: '查询串丢失或被改动'
      fix:
        en: 'read the parser''s raw query, or use a parser that follows the policy''s syntax'
        zh: '读取解析器给出的原始查询串，或改用符合约定语法的解析器'
fragment-changed:
  symptoms: [data-lost]
  effect:
    en: 'the fragment is lost, altered, or carried over from the base'
    zh: 片段丢失、被改动，或从基准 URL 带了过来
  fix:
    en: 'use a call that follows the policy''s syntax, or set the fragment yourself'
    zh: 改用符合约定语法的调用，或自行设置片段
  except:
    - ops: [split]
      effect:
        en: 'the fragment is lost or altered'
        zh: '片段丢失或被改动'
      fix:
        en: 'read the parser''s raw fragment, or use a parser that follows the policy''s syntax'
        zh: '读取解析器给出的原始片段，或改用符合约定语法的解析器'
    - sides: [writer]
      effect:
        en: 'the value is missing from the fragment'
        zh: '片段中缺少这个值'
      fix:
        en: 'encode the value by itself, and append it after "#"'
        zh: '先单独编码该值，再接在“#”之后'
empty-or-absent:
  symptoms: [signature, data-lost]
  effect:
    en: 'an empty part and an absent one are confused, as in "/a?" and "/a"'
    zh: “为空”与“不存在”被混为一谈，例如“/a?”与“/a”
  fix:
    en: 'keep the original text where it matters, and give an empty "?" or "#" no meaning'
    zh: 需要区分时保留原始文本；不要给空的“?”或“#”赋予含义
bad-syntax-accepted:
  symptoms: [bad-input-accepted, wrong-address]
  effect:
    en: 'a URL with an illegal character is taken, and the next parser may refuse it or read it otherwise'
    zh: 含非法字符的 URL 被接受，下一个解析器可能拒绝它，或得出不同的结果
  fix:
    en: 'check a URL where it enters, and encode values before joining them'
    zh: 在入口处校验 URL；各个值先编码再拼接
bad-address-accepted:
  symptoms: [bad-input-accepted, wrong-address]
  effect:
    en: 'a host or port that is not valid is taken'
    zh: 不合法的主机或端口被接受
  fix:
    en: 'check the host and the port after parsing'
    zh: 解析之后再校验主机和端口
  except:
    - ops: [to-ascii]
      effect:
        en: 'a name that is no valid host is converted without an error'
        zh: '不合法的域名被转换而未报错'
      fix:
        en: 'convert it with a library for UTS 46, which checks the name too'
        zh: '改用支持 UTS 46 的库来转换，它会同时校验域名'
repair-refused:
  symptoms: [refused]
  effect:
    en: 'a URL that browsers repair is refused'
    zh: 浏览器能够自动修正的 URL 被拒绝
  fix:
    en: 'use a parser for the URL Standard, or write `syntax: rfc3986`'
    zh: '改用遵循 URL 标准的解析器，或在约定中写 `syntax: rfc3986`'
  except:
    - ops: [to-ascii]
      fix:
        en: 'convert it with a library for UTS 46'
        zh: '改用支持 UTS 46 的库来转换'
relative-refused:
  symptoms: [refused]
  effect:
    en: 'a reference without a scheme is refused'
    zh: 没有协议名的相对引用被拒绝
  fix:
    en: 'resolve it against a base first'
    zh: 先与基准 URL 合并
scheme-refused:
  symptoms: [refused]
  effect:
    en: 'a URL with a less common scheme is refused'
    zh: 使用不常见协议的 URL 被拒绝
  fix:
    en: 'use a parser that takes every scheme'
    zh: 改用支持任意协议的解析器
non-ascii-refused:
  symptoms: [refused]
  effect:
    en: 'a URL or host with text outside ASCII is refused'
    zh: 含非 ASCII 字符的 URL 或域名被拒绝
  fix:
    en: 'convert the host by UTS 46 and escape the rest first'
    zh: 先按 UTS 46 转换域名，并对其余部分做转义
  except:
    - ops: [to-ascii]
      effect:
        en: 'a valid host name with text outside ASCII is refused'
        zh: '含非 ASCII 字符的合法域名被拒绝'
      fix:
        en: 'convert it with a library for UTS 46'
        zh: '改用支持 UTS 46 的库来转换'
limit-refused:
  symptoms: [refused]
  effect:
    en: 'a port above 65535 or a label above 63 characters is refused, which the syntax allows and no network carries'
    zh: 超过 65535 的端口或超过 63 个字符的域名标签被拒绝；语法允许这种写法，但网络无法使用
  fix:
    en: 'refusing it is safe: record the case in the baseline'
    zh: 拒绝是安全的，把这个用例记入基线即可
letter-case:
  symptoms: [signature]
  effect:
    en: 'the scheme or host is in another letter case: the address is the same, but a signature or cache key differs'
    zh: 协议名或主机的大小写不同：地址相同，但签名或缓存键会不同
  fix:
    en: 'put scheme and host in lower case before signing or comparing'
    zh: 签名或比对之前，把协议名和主机转为小写
  except:
    - sides: [signer]
      effect:
        en: 'the scheme or host is not signed in lower case'
        zh: '协议名或主机没有转为小写就参与了签名'
host-respelled:
  symptoms: [signature]
  effect:
    en: 'the same host is spelled otherwise: in Punycode or not, or as another form of its address'
    zh: 主机相同但写法不同：是否使用 Punycode，或 IP 地址的形式不同
  fix:
    en: 'compare hosts in their ASCII form, and addresses as numbers'
    zh: 域名按 ASCII 形式比对，IP 地址按数值比对
default-port:
  symptoms: [signature]
  effect:
    en: 'a default or empty port is written on one side only: the address is the same, but a signature or cache key differs'
    zh: 默认端口或空端口只在一方写出：地址相同，但签名或缓存键会不同
  fix:
    en: 'drop the scheme''s default port before signing or comparing'
    zh: 签名或比对之前，去掉协议的默认端口
  except:
    - sides: [signer]
      effect:
        en: 'a default or empty port is signed'
        zh: '默认端口或空端口参与了签名'
empty-path:
  symptoms: [signature]
  effect:
    en: 'an empty path is written otherwise: as "/", as "" or not at all'
    zh: 空路径的写法不同：写成“/”、空串，或干脆没有
  fix:
    en: 'write "/" for an empty path before signing or comparing'
    zh: 签名或比对之前，把空路径写成“/”
dots-respelled:
  symptoms: [signature]
  effect:
    en: '"." and ".." are removed on one side only: the resource is the same, but a signature or cache key differs'
    zh: “.”和“..”只在一方被去除：资源相同，但签名或缓存键会不同
  fix:
    en: 'remove dot segments before signing or comparing'
    zh: 签名或比对之前，先去除点段
escapes-respelled:
  symptoms: [signature]
  effect:
    en: 'a character is escaped on one side only: the URL means the same, but a signature or cache key differs'
    zh: 某个字符只在一方被转义：URL 含义相同，但签名或缓存键会不同
  fix:
    en: 'sign or compare the exact text that is sent, or the normal form on both sides'
    zh: 对实际发出的原文做签名或比对，或者双方都使用规范形式

# Signatures.
repeat-signed:
  symptoms: [signature, bad-input-accepted]
  effect:
    en: 'a repeated name is signed, though the scheme has no order for it and the other side may keep only one'
    zh: 重复的参数名参与了签名，但签名方案没有规定它们的顺序，对方也可能只保留一个
  fix:
    en: 'refuse a repeated name before signing'
    zh: 签名之前拒绝重复的参数名
pair-not-signed:
  symptoms: [signature]
  effect:
    en: 'a pair that the scheme covers is not signed, as when "0" or a space is taken for empty'
    zh: 应当参与签名的参数被漏掉，例如把“0”或空格当成了空值
  fix:
    en: 'leave out only what the scheme leaves out, and test for "" rather than for a false value'
    zh: 只跳过签名方案规定跳过的参数；判空时与空串比较，不要依赖真假值判断
blank-signed:
  symptoms: [signature]
  effect:
    en: 'a pair with a blank value is signed, though the scheme leaves it out'
    zh: '值为空的参数参与了签名，而签名方案要求跳过'
  fix:
    en: 'leave out a pair whose value is the empty string, or under `blanks: drop-whitespace` only white space, and no other'
    zh: '跳过值为空串的参数（`blanks: drop-whitespace` 时还包括只有空白字符的），其余都不跳过'
excluded-signed:
  symptoms: [signature]
  effect:
    en: 'a name that the scheme excludes, such as the signature itself, is signed'
    zh: 签名方案排除的参数（例如签名本身）参与了签名
  fix:
    en: 'remove the excluded names before sorting'
    zh: 排序之前先去掉被排除的参数
extra-signed:
  symptoms: [signature]
  effect:
    en: 'the string to sign holds more than the scheme covers'
    zh: 待签名串中含有签名方案之外的内容
  fix:
    en: 'sign only the parts that the scheme names, with nothing before or after'
    zh: 只对签名方案规定的部分签名，前后不要附加内容
equals-dropped:
  symptoms: [signature]
  effect:
    en: 'an empty value is signed without its "="'
    zh: 空值在签名时少了“=”
  fix:
    en: 'write name= for an empty value'
    zh: 空值也要写成 name=
equals-added:
  symptoms: [signature]
  effect:
    en: 'an empty value is signed as "name=", and the scheme has the name alone'
    zh: 空值在签名时写成了“name=”，而签名方案要求只写参数名
  fix:
    en: 'leave out the "=" of an empty value'
    zh: 值为空时不要写“=”
encoded-then-signed:
  symptoms: [signature]
  effect:
    en: 'names or values are encoded, though the scheme signs them as they are'
    zh: 参数名或值被编码，而签名方案要求使用原文
  fix:
    en: 'sign the raw text, and encode only what is sent'
    zh: 用原文签名，只在发送时编码
repeats-unsorted:
  symptoms: [signature]
  effect:
    en: 'the values of a repeated name are not in the scheme''s order'
    zh: 同名参数的各个值没有按签名方案排序
  fix:
    en: 'where names are equal, sort by value, as text'
    zh: 参数名相同时，再按值的文本排序
sorted-then-encoded:
  symptoms: [signature]
  effect:
    en: 'pairs are sorted before they are encoded, so names with brackets or Chinese land elsewhere'
    zh: 参数先排序后编码，含方括号或中文的参数名位置不同
  fix:
    en: 'encode first, then sort'
    zh: 先编码，再排序
encoded-then-sorted:
  symptoms: [signature]
  effect:
    en: 'pairs are sorted by their encoded form, which is not the order of the scheme'
    zh: 参数按编码后的形式排序，与签名方案的顺序不同
  fix:
    en: 'sort by the name as the scheme has it, then write the pairs'
    zh: 先按签名方案规定的参数名形式排序，再拼接
whole-pairs-sorted:
  symptoms: [signature]
  effect:
    en: 'joined "name=value" strings are sorted, so "k.mode" comes before "k"'
    zh: 对拼好的“name=value”整体排序，导致“k.mode”排在“k”之前
  fix:
    en: 'sort by name, then by value, and join last'
    zh: 先按参数名、再按值排序，最后拼接
utf16-order:
  symptoms: [signature]
  effect:
    en: 'names are sorted by UTF-16 unit, so an emoji comes before a full-width character'
    zh: 参数名按 UTF-16 码元排序，导致表情符号排在全角字符之前
  fix:
    en: 'compare code points or UTF-8 bytes'
    zh: 按码点或 UTF-8 字节比较
numeric-order:
  symptoms: [signature]
  effect:
    en: 'digits in names are compared as numbers, so "9" comes before "10"'
    zh: 参数名中的数字按数值比较，导致“9”排在“10”之前
  fix:
    en: 'compare names as text, and keep pairs in a list, not in an object or array keyed by name'
    zh: 参数名按文本比较，并用列表而不是以参数名为键的对象或数组来保存
case-blind-order:
  symptoms: [signature]
  effect:
    en: 'names are sorted without regard to letter case, or by a locale'
    zh: 参数名排序时忽略了大小写，或使用了区域设置的规则
  fix:
    en: 'compare bytes: capitals come before small letters'
    zh: 按字节比较：大写字母排在小写字母之前
not-sorted:
  symptoms: [signature]
  effect:
    en: 'pairs are signed in the order in which they were given'
    zh: 参数按传入的顺序签名，没有排序
  fix:
    en: 'sort the pairs before joining them'
    zh: 拼接之前先排序
wrong-order:
  symptoms: [signature]
  effect:
    en: 'pairs are not in the order of the scheme'
    zh: 参数顺序与签名方案不符
  fix:
    en: 'sort by name, then by value, comparing bytes'
    zh: 先按参数名、再按值，逐字节比较排序
path-encoded-once:
  symptoms: [signature]
  effect:
    en: 'the path is signed with one round of encoding too few'
    zh: 签名用的路径少编码了一次
  fix:
    en: 'encode the path as it is sent, so that "%20" is signed as "%2520"'
    zh: 对实际发出的路径再编码一次，“%20”在签名中应为“%2520”
path-normalized:
  symptoms: [signature]
  effect:
    en: 'dot segments or "//" are removed from a path that the scheme signs with them'
    zh: 路径中的点段或“//”被去掉，而签名方案要求保留
  fix:
    en: 'sign every segment of the path, as it is sent'
    zh: 按实际发出的路径签名，保留每一个路径段
path-not-normalized:
  symptoms: [signature]
  effect:
    en: 'dot segments or "//" stay in a path that the scheme signs without them'
    zh: 路径中仍有点段或“//”，而签名方案要求去掉
  fix:
    en: 'remove dot segments and empty segments before encoding the path'
    zh: 编码路径之前，先去掉点段和空段

# Names of downloads.
line-break-kept:
  symptoms: [wrong-address, refused]
  effect:
    en: 'a line break or another control character goes into the header, so whoever names the file can add headers, or the server fails'
    zh: '换行符或其他控制字符被原样写进响应头，能决定文件名的人就能注入响应头，或者服务器直接报错'
  fix:
    en: 'send the name percent-encoded, as filename*=UTF-8''''a%0Ab.txt, or refuse it'
    zh: '用 filename*=UTF-8''''a%0Ab.txt 的形式发送百分号编码后的文件名，或者直接拒绝'
header-not-ascii:
  symptoms: [garbled, refused]
  effect:
    en: 'the header holds text that is not ASCII: servers in Java, Python and Node drop it, garble it or fail, and browsers guess its charset'
    zh: '响应头里含有非 ASCII 文本：Java、Python 和 Node 的服务器会丢弃它、写成乱码或直接报错，浏览器也只能猜测字符集'
  fix:
    en: 'send the name as filename*=UTF-8''''%E4%B8%AD.txt, and keep `filename` to ASCII'
    zh: '用 filename*=UTF-8''''%E4%B8%AD.txt 的形式发送文件名，`filename` 里只写 ASCII 字符'
filename-unquoted:
  symptoms: [cut-short, refused]
  effect:
    en: 'a ";" or a quote ends the file name early, or a "," makes the browser refuse the download'
    zh: '“;”或引号让文件名提前结束，或者“,”导致浏览器拒绝下载'
  fix:
    en: 'escape all but letters, digits and "-._~" in filename*=UTF-8''''…, and keep quotes and backslashes out of a quoted `filename`'
    zh: '在 filename*=UTF-8''''… 里转义字母、数字和“-._~”以外的所有字符；`filename` 要加引号，且其中不含引号和反斜杠'
filename-unread:
  symptoms: [garbled]
  effect:
    en: 'the browser cannot read the file name, so it takes a stand-in or makes one up from the URL'
    zh: '浏览器读不出文件名，只好改用备用名，或者根据 URL 另起一个'
  fix:
    en: 'write filename*=UTF-8'''' and then the name in UTF-8 escapes, with no quotes around it and "''" as %27'
    zh: '先写 filename*=UTF-8''''，再写按 UTF-8 转义的文件名；两边不加引号，“''”要写成 %27'
filename-decoded:
  symptoms: [double-encoding, garbled]
  effect:
    en: 'the browser decodes what looks like an escape in a plain `filename`, so a%20b.txt is saved as "a b.txt"'
    zh: '浏览器会解码普通 `filename` 里形似转义序列的内容，a%20b.txt 会被保存为“a b.txt”'
  fix:
    en: 'also send filename*=UTF-8''''a%2520b.txt for a name that has "%"'
    zh: '文件名含“%”时，同时发送 filename*=UTF-8''''a%2520b.txt'
filename-changed:
  symptoms: [garbled, data-lost]
  effect:
    en: 'the browser saves the download under another name'
    zh: '浏览器保存下载时用的是另一个文件名'
  fix:
    en: 'send the whole name in UTF-8 escapes, as filename*=UTF-8''''%E4%B8%AD.txt'
    zh: '把完整的文件名按 UTF-8 转义后发送，如 filename*=UTF-8''''%E4%B8%AD.txt'
filename-not-standard:
  symptoms: [garbled]
  effect:
    en: 'Chromium saves the right name, but the header breaks RFC 6266, so another client may not'
    zh: 'Chromium 保存的文件名是对的，但响应头不符合 RFC 6266，其他客户端未必如此'
  fix:
    en: 'write attachment; filename*=UTF-8'''' and then the name, with all but letters, digits and "-._~" escaped'
    zh: '先写 attachment; filename*=UTF-8''''，再写文件名，并转义字母、数字和“-._~”以外的所有字符'

# Clients and gateways.
slash-decoded:
  symptoms: [not-found, wrong-address]
  effect:
    en: '%2F becomes "/" on the way, so one segment arrives as two'
    zh: '%2F 在途中变成“/”，一个路径段到达时成了两个'
  fix:
    en: 'forward the raw request target, not the decoded path'
    zh: 转发原始请求目标，不要转发解码后的路径
  except:
    - *keep-url
delimiter-decoded:
  symptoms: [cut-short]
  effect:
    en: 'an escaped "?", "#" or "&" is decoded on the way, so the value is cut there'
    zh: 已转义的“?”“#”或“&”在途中被解码，值从该处被截断
  fix:
    en: 'forward the raw request target, not the decoded path'
    zh: 转发原始请求目标，不要转发解码后的路径
  except:
    - *keep-url
percent-decoded:
  symptoms: [double-encoding, garbled]
  effect:
    en: '%25 becomes "%" on the way, so the receiver decodes the value a second time'
    zh: '%25 在途中变成“%”，接收方因此把值再解码一次'
  fix:
    en: 'forward the raw request target; only the receiver decodes'
    zh: 转发原始请求目标，只由接收方解码
  except:
    - *keep-url
plus-decoded:
  symptoms: [space-plus, signature]
  effect:
    en: '%2B becomes "+" on the way, which any form decoder then reads as a space'
    zh: '%2B 在途中变成“+”，表单解码器会把它读成空格'
  fix:
    en: 'forward the raw request target, not the decoded path'
    zh: 转发原始请求目标，不要转发解码后的路径
  except:
    - *keep-url
escapes-undone:
  symptoms: [garbled, refused]
  effect:
    en: 'escapes are undone on the way, so the backend gets spaces or other bytes that are not legal in a request'
    zh: 转义在途中被还原，后端收到的请求里含有空格等非法字节
  fix:
    en: 'forward the raw request target, not the decoded path'
    zh: 转发原始请求目标，不要转发解码后的路径
  except:
    - *keep-url
slashes-merged:
  symptoms: [wrong-address, signature]
  effect:
    en: '"//" becomes "/" on the way, so an empty segment is lost'
    zh: “//”在途中被合并为“/”，空路径段丢失
  fix:
    en: 'forward the raw request target, not the normalised path'
    zh: 转发原始请求目标，不要转发规范化后的路径
  except:
    - *keep-url
dot-segment-removed:
  symptoms: [wrong-address]
  effect:
    en: 'a "." or ".." segment is resolved on the way, escaped or not'
    zh: “.”或“..”路径段在途中被消去，转义与否都一样
  fix:
    en: 'never send "." or ".." as a segment; put such a value in the query'
    zh: 不要把“.”或“..”用作路径段；这类值应放在查询参数中
  except:
    - sides: [writer]
      fix:
        en: 'refuse a value that has "." or ".." as a segment, or put it in the query'
        zh: '拒绝含“.”或“..”路径段的值，或改放在查询参数中'
query-dropped:
  symptoms: [data-lost]
  effect:
    en: 'the query is dropped on the way'
    zh: 查询串在途中被丢弃
  fix:
    en: 'forward the raw request target, which includes the query'
    zh: 转发包含查询串的原始请求目标
  except:
    - *keep-url
target-cut:
  symptoms: [cut-short]
  effect:
    en: 'the end of the request target is lost on the way'
    zh: 请求目标的末尾在途中丢失
  fix:
    en: 'forward the whole request target or refuse it, and have the sender escape "#"'
    zh: '完整转发请求目标，否则应拒绝；并让发送方转义“#”'
  except:
    - *keep-url
target-changed:
  symptoms: [garbled, wrong-address]
  effect:
    en: 'the request target is rewritten on the way, so another value arrives'
    zh: 请求目标在途中被改写，到达的是另一个值
  fix:
    en: 'forward the raw request target, and change nothing but its prefix'
    zh: 转发原始请求目标，除前缀外不作任何改动
  except:
    - *keep-url
    - sides: [writer]
      effect:
        en: 'the value does not arrive in its place, or it changes another part of the URL'
        zh: '值没有出现在它应在的位置，或改变了 URL 的其他部分'
      fix:
        en: 'encode the value by itself and put it in last, without parsing or tidying the URL afterwards'
        zh: '先单独编码该值，最后再放入 URL，之后不要再解析或整理 URL'
encoded-slash-refused:
  symptoms: [not-found, refused]
  effect:
    en: 'a path that holds %2F is refused'
    zh: 含有 %2F 的路径被拒绝
  fix:
    en: 'let encoded slashes through undecoded, or send the value in the query'
    zh: 让编码后的斜杠不经解码直接通过，或改用查询参数传值
  except:
    - *keep-url
    - sides: [reader]
      fix:
        en: 'split the path at "/" first and then decode %2F in each segment, or send the value in the query'
        zh: '先按“/”拆分路径，再解码各段中的 %2F；或改用查询参数传值'
illegal-target:
  symptoms: [refused]
  effect:
    en: 'the request is refused because its target holds a space, raw text or a stray "%"'
    zh: 请求目标含有空格、未编码的文字或孤立的“%”，请求因此被拒绝
  fix:
    en: 'encode every value before it goes into the URL'
    zh: 每个值都先编码再放入 URL
too-long:
  symptoms: [refused]
  effect:
    en: 'the request target is longer than a hop takes'
    zh: 请求目标超过了某一跳允许的长度
  fix:
    en: 'send long values in the body, or raise the limit; a Chinese character takes nine bytes'
    zh: 长值改放请求体，或调高长度上限；一个汉字编码后占九个字节
target-refused:
  symptoms: [refused]
  effect:
    en: 'a legal request target is refused on the way'
    zh: 合法的请求目标在途中被拒绝
  fix:
    en: 'forward the raw request target, and look for a rule that filters it'
    zh: 转发原始请求目标，并检查是否有规则将其拦截
  except:
    - *keep-url
target-respelled:
  symptoms: [signature]
  effect:
    en: 'the request target is spelled another way: the value arrives, but a signature over the raw target breaks'
    zh: 请求目标的写法被改变：值能正确送达，但对原始请求目标的签名会失效
  fix:
    en: 'forward the raw request target, or sign decoded values in one fixed encoding'
    zh: 转发原始请求目标，或对解码后的值按固定编码签名
  except:
    - *keep-url

value-missing:
  symptoms: [data-lost]
  effect:
    en: 'the app answers with success, but its handler never got the value'
    zh: 应用返回了成功，但处理函数根本没有收到这个值
  fix:
    en: 'have the sender escape all but letters, digits and "-._~", and make the parameter required, so that a lost one is refused'
    zh: 让发送方转义字母、数字和“-._~”以外的所有字符，并把该参数设为必填，使丢失的值被明确拒绝
encoded-backslash-refused:
  symptoms: [refused]
  effect:
    en: 'a path that holds %5C, an escaped backslash, is refused'
    zh: 含有 %5C（转义的反斜杠）的路径被拒绝
  fix:
    en: 'put the value in a parameter'
    zh: 把这个值改放到查询参数里
too-many-parameters:
  symptoms: [refused]
  effect:
    en: 'a query of more than 1,000 parameters is refused'
    zh: 超过 1,000 个参数的查询串被拒绝
  fix:
    en: 'send a long list in the body, or in several requests'
    zh: 把长列表放进请求体，或分成多次请求发送
value-refused:
  symptoms: [refused, not-found]
  effect:
    en: 'the app refuses a value that is legally encoded'
    zh: 应用拒绝了编码完全合法的值
  fix:
    en: 'look for the filter, route pattern or validation that refuses it, or send such values in the body'
    zh: 找出拒绝它的过滤器、路由模式或校验规则，或把这类值放进请求体
# Texts given to `explain`.
invalid-address:
  symptoms: [refused, wrong-address]
  effect:
    en: 'the host or the port is missing or not valid, so no request can be sent'
    zh: 主机或端口缺失或不合法，请求无法发出
  fix:
    en: 'write a host name or address, then at most one ":" and a port in digits'
    zh: 写出合法的主机名或地址；如需端口，用一个“:”加数字

# Any op.
value-changed:
  symptoms: [garbled, data-lost]
  effect:
    en: 'another value arrives than the one that was sent'
    zh: 收到的值与发出的不同
  fix:
    en: 'compare the bytes, and remove whatever else the call does to the value'
    zh: 逐字节比对，去掉调用中对值的额外处理
  except:
    - sides: [signer]
      effect:
        en: 'other text is signed than the one that was given'
        zh: '参与签名的文本与传入的不同'
valid-refused:
  symptoms: [refused]
  effect:
    en: 'valid input is refused'
    zh: 合法输入被拒绝
  fix:
    en: 'use a call that takes every valid input'
    zh: 改用能接受全部合法输入的调用
  except:
    - ops: [client]
      effect:
        en: 'the method sends nothing for this value'
        zh: '传入这个值时，该方法没有发出任何请求'
      fix:
        en: 'encode the value before it goes into the URL; if the argument is rightly strict, list it under `plain`'
        zh: '把值放进 URL 之前先编码；如果该参数本就只接受特定字符，则把它列入 `plain`'
invalid-accepted:
  symptoms: [bad-input-accepted]
  effect:
    en: 'input that the policy refuses is taken'
    zh: 约定要求拒绝的输入被接受
  fix:
    en: 'check the input before using it'
    zh: 使用前先校验输入
plus-for-space:
  symptoms: [signature, space-plus]
  effect:
    en: 'a space is written as "+": it arrives, but a signature or cache key differs'
    zh: 空格被写成“+”：值能正确送达，但签名或缓存键会不同
  fix:
    en: 'write a space as %20'
    zh: 把空格写成 %20
  except:
    - sides: [signer]
      effect:
        en: 'a space is signed as "+", and the scheme has %20'
        zh: '空格在签名时写成了“+”，而签名方案要求 %20'
space-as-percent:
  symptoms: [signature]
  effect:
    en: 'a space is written as %20: it arrives, but a signature or cache key differs'
    zh: 空格被写成 %20：值能正确送达，但签名或缓存键会不同
  fix:
    en: 'write a space in a parameter as "+"'
    zh: 把参数中的空格写成“+”
  except:
    - sides: [signer]
      effect:
        en: 'a space is signed as %20, and the scheme has "+"'
        zh: '空格在签名时写成了 %20，而签名方案要求“+”'
mark-left-bare:
  symptoms: [signature]
  effect:
    en: 'punctuation that the policy escapes is left bare: it arrives, but a signature or cache key differs'
    zh: 约定要求转义的标点未转义：值能正确送达，但签名或缓存键会不同
  fix:
    en: 'escape every mark that the policy does not list as bare'
    zh: 除约定中不转义的标点外，其余一律转义
  except:
    - sides: [signer]
      effect:
        en: 'punctuation that the scheme escapes is signed bare'
        zh: '签名方案要求转义的标点未经转义就参与了签名'
      fix:
        en: 'encode by the signing scheme''s rules, which the convention lists; they may not be those for sending'
        zh: '按签名方案的规则编码（见约定文档）；它可能与发送时的规则不同'
over-escaped:
  symptoms: [signature]
  effect:
    en: 'a character that the policy leaves bare is escaped: it arrives, but a signature or cache key differs'
    zh: 约定不转义的字符被转义：值能正确送达，但签名或缓存键会不同
  fix:
    en: 'leave the policy''s bare marks as they are'
    zh: 约定中不转义的标点保持原样
  except:
    - sides: [signer]
      effect:
        en: 'a character that the scheme leaves bare is signed as an escape'
        zh: '签名方案不转义的字符在签名时被转义'
      fix:
        en: 'encode by the signing scheme''s rules, which the convention lists; they may not be those for sending'
        zh: '按签名方案的规则编码（见约定文档）；它可能与发送时的规则不同'
hex-case:
  symptoms: [signature]
  effect:
    en: 'escapes are in the other letter case: the value arrives, but a signature or cache key differs'
    zh: 转义序列的大小写与约定不同：值能正确送达，但签名或缓存键会不同
  fix:
    en: 'write hex digits in the policy''s letter case'
    zh: 按约定的大小写书写十六进制数字
  except:
    - sides: [signer]
      effect:
        en: 'escapes are signed in the other letter case'
        zh: '签名时转义序列的大小写与签名方案不同'
      fix:
        en: 'encode by the signing scheme''s rules, which the convention lists; they may not be those for sending'
        zh: '按签名方案的规则编码（见约定文档）；它可能与发送时的规则不同'
    - sides: [url]
      fix:
        en: 'sign or compare the exact text that is sent, or the normal form on both sides'
        zh: '对实际发出的原文做签名或比对，或者双方都使用规范形式'
reordered:
  symptoms: [signature]
  effect:
    en: 'pairs come in another order'
    zh: 参数顺序发生变化
  fix:
    en: 'hold a query as a list of pairs, not as a map'
    zh: 用键值对列表而不是映射来保存查询参数
  except:
    - *keep-url
    - sides: [hop]
      effect:
        en: 'pairs come in another order: every value arrives, but a signature over the raw target breaks'
        zh: '参数顺序发生变化：值都能正确送达，但对原始请求目标的签名会失效'
      fix:
        en: 'forward the raw request target, and change nothing but its prefix'
        zh: '转发原始请求目标，除前缀外不作任何改动'
respelled:
  symptoms: [signature]
  effect:
    en: 'the same value is spelled with other bytes'
    zh: 值相同，但字节写法不同
  fix:
    en: 'write the policy''s spelling wherever the text is signed or compared'
    zh: 凡是要签名或比对的文本，都采用约定的写法
  except:
    - sides: [signer]
      fix:
        en: 'encode by the signing scheme''s rules, which the convention lists; they may not be those for sending'
        zh: '按签名方案的规则编码（见约定文档）；它可能与发送时的规则不同'
