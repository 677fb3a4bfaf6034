//! How common a Chinese character is. Text that was read in the wrong charset is full of rare ones.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::model::Charset;

pub const BLOCK: RangeInclusive<char> = '\u{4E00}'..='\u{9FFF}';
pub const RARE: u8 = 19;

/// Everyday characters, Simplified and then Traditional. The list is model-written.
const EVERYDAY: &str = "\
    的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过发后作里用道\
    行所然家种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心她本前开但因只从想实日者意无\
    力它与长把机十民第公此已工使情明性知全三又关点正业外将两高间由问很最重并物手应向头文体新二加名数件号单品\
    张李王四五期市务电字信请未入目表通认据录取\
    這個們來為國說時會對於著過發後裡種經麼學現當沒動還進樣開從實無與長機關點業將兩間問並應頭體數號單張務電請\
    認據錄";

/// Characters of names, addresses, shops, offices and software, after the everyday ones.
const FREQUENT: &str = "\
    政美相见被利什等产或己制身果西斯月话合回特代内化老给世位次度门任常先海教儿原东声提立及比员解水真论处走义\
    各几口条平系气题活更别打女变神总何安少报才结反受太量再感建做接必场计管直德资命山金指克许统区保至队形社便\
    空决治展马科司基眼书非则听白却界达光放强即像难且权思象完设式色路记南住告类求程北边死该交规万拉格望觉术领\
    共确传师观清今切院让识候带导争运笑飞风步改收根干造言联持组每济车亲极林服快办议往元英士证近失转夫令准布始\
    怎呢存远叫台影具罗爱击流备兵连调深商算质团集百需价花党华城石级整府离况亚技际约示复病息究线似官火断精满支\
    视消越器容照须九增研写称企八功吗包片史委查轻易早曾除农找装广显吧阿标谈吃图念六引历首医局突专费尽另周较注\
    语仅考落青随选列武红响虽推势参希古众构房半节土投某案黑维划致陈律足态护七兴派孩验责营星够章音跟志底站严例\
    防族供效续施留讲型料终答紧黄绝奇察母京段依批群项故按河米围江织害双境客纪采举父苏密低朝友诉止细愿千值仍男\
    钱破网热助倒育属坐限船职速刻乐否刚威毛状率独球般普怕校苦创假久错承印晚兰试股拿脑预谁益阳若哪微送急血药适\
    波夜省初喜卫源食险待述陆习置居财环排福纳欢雷警获模充负云停木游龙树疑层冷洲射略范句室异激汉村策演简卡判担\
    州静退衣您宗积余检差富灵协角占配征修皮挥胜降阶审坚善刘读啊超免压银买养怀执副乱追帮宣航优香田铁控税左右份\
    穿艺背草概块守酒岛托央户洋索胡款评版宝座释景顾登货互付慢欧换闻核姐介坏讨丽良序升监临亮永味野架域沙掉鱼杂\
    误湾吉减编楚测败屋梦散温困渐封救贵缺楼县尚移朋画班智耳恩短掌遗固席松秘谢遇康均销钟诗售票损忽旧端湖叶春乡\
    附吸礼港雨板庭归饭额含顺输招婚脱补油疗旅材逐笔词择厂博烟授诺岸卖载健堂宫喝借禁园宋牙雪午练馆遍肉课墙杨典\
    届楚牛订秋夏冬赵吴徐孙朱郭郑梁韩唐冯董萧曹袁邓傅沈彭吕卢蒋蔡贾丁魏薛余潘杜戴姜伟芳娜敏磊军勇杰涛刚强秀玲\
    圳杭津庆街季账帐码址邮箱档夹删搜贴键钮页链签默启闭锁钥餐购券茶咖啡机苹奶市套退库址详述频津荐络软硬盘\
    見產話內給門兒東聲員論處義幾條氣題別變總報結場計資許統區隊決馬書則聽卻達強難權設記類邊該規萬覺術領確傳師\
    觀讓識帶導爭運飛風聯組濟車親極辦議證轉準遠臺羅愛擊備連調質團價華級離況亞際約復複線斷滿視須寫稱嗎輕農裝廣\
    顯標談圖歷醫專費較語僅隨選紅響參構節維劃陳態護興驗責營嚴續講終緊黃絕項圍織雙紀舉蘇細願錢網熱屬職樂剛狀獨\
    創錯蘭試腦預誰陽藥適衛險陸習財環納歡獲負雲遊龍樹層範異漢簡積餘檢協階審劉讀壓銀買養執亂幫優鐵稅藝塊島戶評\
    寶釋顧貨歐換聞壞討麗監臨魚雜誤灣減編測敗夢溫貴樓縣畫遺謝銷鐘損舊葉鄉禮歸飯額順輸補筆詞擇廠賣載園練館課楊\
    訂趙吳孫鄭韓偉軍帳碼郵檔夾刪尋貼鍵鈕頁鏈簽啟閉鎖鑰購庫詳頻絡軟盤訊";

/// The cost of each character of [`BLOCK`]. The national standards rank the rest: each of GB 2312,
/// Big5 and JIS X 0208 has a first level of common characters and a second of less common ones.
static COSTS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let rows = |charset: Charset, leads: RangeInclusive<u8>, trails: &[RangeInclusive<u8>]| {
        let cells = |lead| trails.iter().cloned().flatten().flat_map(move |trail| [lead, trail]);
        charset.decode_lossy(&leads.flat_map(cells).collect::<Vec<_>>()).into_owned()
    };
    let (gb, big5, jis) = ([0xA1..=0xFE], [0x40..=0x7E, 0xA1..=0xFE], [0x40..=0x7E, 0x80..=0xFC]);
    let levels = [
        (17, rows(Charset::BIG5, 0xC9..=0xF9, &big5)),
        (16, rows(Charset::GBK, 0xD8..=0xF7, &gb)),
        (14, rows(Charset::SHIFT_JIS, 0x88..=0x97, &jis)),
        (14, rows(Charset::BIG5, 0xA4..=0xC6, &big5)),
        (13, rows(Charset::GBK, 0xB0..=0xD7, &gb)),
        (10, FREQUENT.into()),
        (8, EVERYDAY.into()),
    ];
    let mut costs = vec![RARE; index(*BLOCK.end()) + 1];
    for (cost, characters) in levels {
        characters.chars().filter(|c| BLOCK.contains(c)).for_each(|c| costs[index(c)] = cost);
    }
    costs
});

fn index(c: char) -> usize {
    c as usize - *BLOCK.start() as usize
}

/// The cost in bits of a character of [`BLOCK`].
pub fn cost(c: char) -> u8 {
    COSTS[index(c)]
}
