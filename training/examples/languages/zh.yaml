# Model-written and model-labelled.
- question: "名词解释：正当防卫"
  answer: "为使国家、公共利益、本人或他人的合法权利免受正在进行的不法侵害，对侵害人采取的制止行为，未明显超过必要限度的不负刑事责任。"
  answers: |
    main | incomplete | 为保护自己或别人对正在实施不法侵害的人进行反击
    wrong | sibling | 为避免危险不得已损害第三人较小利益的行为
    correct | paraphrase | 公家自己或别人的权益正遭到违法侵犯时对加害者出手阻止，只要不过度就不算犯罪
    partial | extra_only | 不用负刑事责任
    contradictory | wrong_detail | 不法侵害结束以后为了合法权利对侵害人采取的报复行为
    partial | vague | 保护自己
    main | typo | 面对正在发生的不法亲害在必要限度内治止对方
    wrong | echo | 正当的防卫行为
- question: "为什么在高山上用普通锅煮饭不容易熟？"
  answer: "海拔高处气压低，水的沸点降低，不到100℃就沸腾了。"
  answers: |
    main | terse | 沸点低
    contradictory | antonym | 海拔高气压低水的沸点升高
    correct | informal | 山上气压小水八九十度就开了
    wrong | misconception | 山上太冷了火不够大
    partial | vague | 跟气压有关
    main | typo | 水没到一百度就废腾
    contradictory | wrong_detail | 高山上气压高所以水烧不开
    wrong | on_topic | 应该用高压锅
- question: "什么是管理幅度？"
  answer: "一名管理者能够直接而有效地指挥和监督的下属人数；在组织规模一定时，它与管理层次成反比。"
  answers: |
    main | informal | 一个领导直接管几个人
    wrong | sibling | 组织从最高层到基层的等级数
    partial | extra_only | 和管理层次成反比
    correct | paraphrase | 主管能有效直接带的下级数量，规模不变时它越大层级越少
    contradictory | reversal | 一名下属需要直接汇报的管理者人数
    wrong | near_word | 管理者管得严格的程度
    main | terse | 直属下级的数目
    partial | vague | 管的范围
- question: "秦始皇统一文字有什么作用？"
  answer: "以小篆为标准文字，使政令能在全国顺利推行，促进了各地文化交流，巩固了统一。"
  answers: |
    main | informal | 各地的人能看懂彼此写的字方便交流
    partial | extra_only | 用的是小篆
    correct | paraphrase | 朝廷命令到哪都看得懂，文化往来更方便，国家更稳固
    wrong | sibling | 方便了买卖时称重和量长度
    contradictory | antonym | 阻碍了各地文化交流使政令难以推行
    main | typo | 有利于政令传达巩固同一
    wrong | misconception | 让全国人都说普通话
    wrong | echo | 把文字统一了
- question: "什么是金属的疲劳破坏？"
  answer: "构件在交变应力长期反复作用下，即使应力低于屈服强度，也会产生裂纹并逐渐扩展，最终突然断裂的现象。"
  answers: |
    main | incomplete | 反复受力很多次后断裂
    wrong | sibling | 高温下受恒定应力随时间缓慢变形
    correct | paraphrase | 载荷不大没到屈服但循环次数多了出现裂缝越来越大最后一下断掉
    partial | extra_only | 突然断裂
    contradictory | wrong_detail | 构件受一次超过强度极限的静载荷而断裂
    main | typo | 交变应力下产生列纹导致失效
    wrong | on_topic | 金属在潮湿空气中被氧化而损坏
    partial | vague | 用久了就坏
- question: "写出燃烧需要的三个条件。"
  marks: 3
  points: ["有可燃物", "与氧气（空气）接触", "温度达到着火点"]
  answers: |
    +++ | informal | 有能烧的东西有空气还要够热到燃点
    ++- | incomplete | 可燃物和养气
    +x+ | mixed | 可燃物，隔绝氧气，达到着火点
    --- | on_topic | 发光放热冒烟
    -+- | repeat | 要有氧气要有空气
    -+x | mixed | 接触空气并且温度低于着火点
    +-+ | typo | 然料 二氧化碳 温度到着火点
    --+ | terse | 到燃点
- question: "名词解释：休克"
  answer: "各种强烈致病因素使有效循环血量锐减，组织器官灌注不足，导致细胞缺氧、代谢紊乱和功能障碍的危重综合征。"
  answers: |
    wrong | misconception | 人受到惊吓突然晕过去
    main | incomplete | 有效循环血量急剧减少组织灌注不够
    correct | paraphrase | 严重病因导致循环的血骤减，脏器供血不足，细胞缺氧代谢和功能出问题的急症
    partial | vague | 一种很危重的综合症
    contradictory | antonym | 有效循环血量剧增使组织器官灌注过多的综合征
    main | informal | 循环衰竭全身器官得不到足够的血和氧
    partial | extra_only | 代谢紊乱
    wrong | sibling | 大脑神经元异常放电引起的抽搐
- question: "小肠内壁有许多皱襞和绒毛，这有什么意义？"
  answer: "大大增加了表面积，有利于吸收营养物质。"
  answers: |
    correct | paraphrase | 和食物接触的面更大养分吸收得更多
    main | terse | 增大吸收面积
    wrong | misconception | 把食物磨碎并扫走细菌
    contradictory | antonym | 减小表面积有利于吸收
    partial | vague | 对肠子工作有好处
    main | terse | more surface area
    wrong | on_topic | 小肠是消化道最长的一段
    contradictory | negation | 防止营养物质被吸收
- question: "简述边际效用递减规律。"
  answer: "在一定时间内，其他条件不变时，随着某种商品消费量的增加，消费者从每增加一单位中得到的效用增量逐渐减少。"
  answers: |
    main | example | 包子越吃到后面每一个带来的满足越少
    contradictory | antonym | 随着消费量增加每增加一单位得到的效用增量逐渐增加
    correct | paraphrase | 别的不变，一段时间里同一样东西用得越多，新增那一份带来的满足就越小
    wrong | sibling | 商品价格越高需求量越少
    partial | vague | 满足感会变
    wrong | sibling | 不断增加一种生产要素产量的增量会下降
    main | terse | 消费越多新增效用越小
    wrong | echo | 边际效用是递减的规律
- question: "我国地势的总体特征是什么？"
  answer: "西高东低，呈三级阶梯状分布。"
  answers: |
    main | terse | 西高东低
    contradictory | reversal | 东高西低呈三级阶梯
    correct | paraphrase | 从西往东像三个台阶一样越来越矮
    main | reorder | 东边低西边高
    wrong | on_topic | 地形复杂多样山区面积广
    partial | vague | 有高有低差别大
    contradictory | wrong_detail | 南高北低
    correct | typo | 西高东底三级阶剃
- question: "什么是诉讼时效？"
  answer: "权利人在法定期间内不行使权利，期间届满后义务人即可提出不履行义务的抗辩，权利人难以再获得法院强制保护的制度。"
  answers: |
    main | informal | 过了法定期限还不去要对方就可以拒绝法院也不帮你
    wrong | near_word | 法院审理一个案件必须在多长时间内结案
    correct | paraphrase | 债权人法定时间内不主张，到期后债务人取得抗辩权，法院不再强制其履行
    partial | vague | 法律规定的一段时间
    contradictory | negation | 权利人不管多久不行使权利义务人都不能抗辩
    main | incomplete | 请求法院保护民事权力的有效期限
    wrong | sibling | 判决书从什么时候开始生效
    partial | extra_only | 义务人可以抗辩
- question: "夏天从冰箱里拿出的饮料瓶外壁为什么会有水珠？"
  answer: "空气中的水蒸气遇到冷的瓶壁，放热液化成小水滴。"
  answers: |
    contradictory | misconception | 瓶子里的水渗出来了
    correct | paraphrase | 周围的水汽碰到冰瓶子凝结成水
    main | terse | 水蒸气液化
    contradictory | wrong_detail | 空气中的水蒸气遇冷汽化成小水滴
    partial | vague | 因为有温差
    main | typo | 水蒸汽遇冷夜化
    wrong | misconception | 塑料受热融化了一点
    wrong | echo | 因为是从冰箱拿出来的
- question: "数据库事务的原子性是指什么？"
  answer: "事务是不可分割的工作单位，其中的操作要么全部执行，要么全部不执行；中途失败时已做的修改必须回滚。"
  answers: |
    main | terse | 要么全做要么全不做
    wrong | sibling | 并发执行的事务之间互不干扰
    wrong | sibling | 事务提交后修改永久保存
    correct | paraphrase | 整个事务是一体的不能只成功一半，出错就撤销回原样
    contradictory | negation | 中途失败时已做的修改保留剩下的不执行
    main | terse | all or nothing
    partial | vague | ACID里面的A
    wrong | near_word | 表中每个字段都不能再分
- question: "列举《南京条约》的三项内容。"
  marks: 3
  points: ["割香港岛给英国", "赔款2100万银元", "开放五处通商口岸", "英商进出口关税须经双方协议"]
  answers: |
    +++- | terse | 割香港岛赔2100万五口通商
    --+- | repeat | 开放广州厦门福州宁波上海，允许在这五个地方做生意
    xx-- | wrong_detail | 割台湾给英国赔款二亿两
    ---- | on_topic | 是近代第一个不平等条约
    +--+ | paraphrase | 香港岛归英国，收多少关税要和英国商量
    -+-x | mixed | 赔两千一百万银元，关税由清政府自己决定
    --++ | typo | 协定关说开五个口岸
    +x+- | mixed | 割让香港岛，英国赔钱给中国，五口通商
- question: "什么是沉没成本？"
  answer: "过去已经发生且无法收回的支出，它不随当前的选择而改变，因此理性决策时不应予以考虑。"
  answers: |
    main | informal | 花出去再也拿不回来的钱
    wrong | sibling | 选择一个方案而放弃的其他方案的最大收益
    correct | paraphrase | 以前投入的收不回的费用，现在怎么选都一样所以做决定别管它
    contradictory | negation | 过去已经发生但将来可以收回的支出
    partial | extra_only | 决策时不用考虑
    wrong | near_word | 货船沉了造成的损失
    partial | incomplete | 过去的支出
    main | typo | 已付出不可回收的沉默成本
- question: "植物的根尖上，吸收水分的主要部位是哪里？"
  answer: "成熟区（根毛区）"
  answers: |
    correct | terse | 根毛区
    wrong | sibling | 伸长区
    correct | paraphrase | 长着很多根毛的那一段
    wrong | sibling | 最前端的根冠
    correct | typo | 成孰区
    contradictory | guesses | 分生区或成熟区或伸长区
    wrong | echo | 根尖
    contradictory | negation | 不是成熟区是分生区
- question: "什么是药物的首过效应？"
  answer: "口服药物在进入体循环之前，先经肠壁和肝脏代谢而部分灭活，使进入体循环的药量减少、药效降低的现象。"
  answers: |
    wrong | near_word | 第一次吃某种药时反应特别强烈
    main | informal | 吃下去的药先被肝分解掉一部分
    correct | paraphrase | 经口给药还没到全身血液就在肠和肝被代谢一些，真正起作用的量变少
    partial | extra_only | 药效降低
    contradictory | antonym | 口服药物经肝脏代谢后进入体循环的药量增多
    wrong | sibling | 反复用药后身体对药物不敏感
    main | typo | 入体循环前被肝脏代泄药量减少
    partial | vague | 和肝脏有关的现象
- question: "汽车急刹车时，乘客为什么会向前倾？"
  answer: "脚随车减速，而上身由于惯性仍保持原来向前的运动状态。"
  answers: |
    main | terse | 惯性
    correct | informal | 车和脚停了上半身还想按原来的速度往前走
    wrong | misconception | 座椅给了人一个向前的推力
    contradictory | reversal | 上身随车减速而脚由于惯性继续向前
    main | typo | 人有贯性
    wrong | sibling | 因为重力
    wrong | on_topic | 所以坐车要系安全带
    partial | extra_only | 脚跟着车慢下来了
- question: "什么是死锁？"
  answer: "两个或多个进程各自占有部分资源，又互相等待对方释放所占资源，若无外力干预，它们都无法继续推进的状态。"
  answers: |
    main | informal | 几个进程你等我我等你谁也动不了
    wrong | sibling | 低优先级进程一直被插队得不到调度
    correct | paraphrase | 多个进程都拿着别人要的资源不放又等别人的，不干预就永远卡住
    partial | vague | 程序卡住了
    wrong | near_word | 密码输错太多次账户被锁定
    contradictory | negation | 多个进程互相释放资源从而都能继续推进
    main | terse | 进程间循环等待资源
    partial | incomplete | 多个进程占有资源
- question: "列举我国公民的三项基本义务。"
  marks: 3
  points: ["遵守宪法和法律", "依法纳税", "依法服兵役", "维护国家统一、安全和利益", "受教育 / 劳动"]
  answers: |
    +++-- | informal | 守法交税当兵
    ----- | sibling | 选举权言论自由人身自由
    -+--- | repeat | 缴税，不偷税漏税
    ---++ | paraphrase | 不让国家被分裂还有上学
    +x--- | mixed | 要遵守法律，税可交可不交
    -++-+ | typo | 纳说服兵疫劳动
    +--+- | incomplete | 遵纪守法保卫国家安全让座
    ----- | echo | 履行公民应尽的义务
- question: "什么是权责发生制？"
  answer: "以权利和责任是否在本期实际发生为标准确认收入和费用，而不论款项是否在本期收到或支付的会计基础。"
  answers: |
    contradictory | sibling | 以款项是否在本期收到或支付为标准确认收入和费用
    correct | paraphrase | 收入费用该算哪期就记哪期，不看钱啥时候到账或付出
    main | incomplete | 按业务发生的期间确认收入费用
    wrong | near_word | 谁有权力谁就承担责任的管理制度
    partial | vague | 一种确认收入的会计基础
    main | example | 这个月卖了货就算这个月收入哪怕下月才收钱
    wrong | sibling | 有借必有贷借贷必相等
    wrong | non_answer | 背过忘了
- question: "新疆的瓜果为什么特别甜？"
  answer: "夏季光照强、昼夜温差大：白天光合作用制造的糖多，夜间呼吸作用弱、消耗少，糖分积累多。"
  answers: |
    main | terse | 日照足昼夜温差大
    correct | paraphrase | 白天太阳大产糖多晚上冷用掉的少就攒下来了
    contradictory | antonym | 光照强昼夜温差小糖分积累多
    wrong | misconception | 那里雨水多空气湿润
    partial | vague | 气候好
    wrong | echo | 因为含糖多所以甜
    main | typo | 早晚温差大有利于糖份积垒
    contradictory | wrong_detail | 夜间呼吸作用强制造了很多糖
- question: "什么是负反馈控制？"
  answer: "把系统的输出量送回输入端与给定值比较，利用二者的偏差进行调节，使偏差减小、输出趋于稳定的控制方式。"
  answers: |
    correct | paraphrase | 测出结果跟目标比，差多少就往回纠，让误差变小稳下来
    contradictory | antonym | 把输出量送回输入端使偏差不断增大
    main | incomplete | 输出返回来跟输入相减用误差去调
    wrong | near_word | 顾客给了差评以后进行处理
    partial | extra_only | 让系统稳定
    wrong | sibling | 只按输入指令动作不检测输出
    main | informal | 输出高了就往低调低了就往高调
    partial | vague | 有一个回路
- question: "隋唐科举制主要依据什么选拔官员？"
  answer: "考试成绩（才学），而不再看门第出身。"
  answers: |
    main | terse | 考试
    contradictory | reversal | 看门第出身不看考试成绩
    correct | informal | 谁考得好谁当官不管家里啥背景
    wrong | sibling | 地方官推荐孝顺廉洁的人
    main | paraphrase | 看学问高低
    wrong | sibling | 打仗立的军功
    partial | extra_only | 不看出身
    wrong | on_topic | 隋炀帝设立了进士科
- question: "什么是善意取得？"
  answer: "无处分权人转让他人财产，受让人不知情、支付了合理价格并已完成登记或交付的，依法取得该财产所有权的制度。"
  answers: |
    wrong | near_word | 别人出于好心把财产送给你
    correct | paraphrase | 卖的人没权卖但买的人不知道，按正常价买下并过户或拿到手，东西就归买的人
    main | incomplete | 不知情的第三人从无权处分人那里有偿买到东西可以获得所有权
    contradictory | wrong_detail | 受让人明知对方无处分权但支付了合理价格就取得所有权
    partial | incomplete | 要付合理价格并且登记
    wrong | sibling | 没有法律根据获得利益使他人受损
    partial | vague | 取得所有权的一种方式
    main | informal | 不知道东西不是卖家的，正常花钱买到手就算我的
- question: "接种疫苗为什么能预防传染病？"
  answer: "疫苗相当于抗原，能刺激机体产生抗体和记忆细胞，再遇到同种病原体时可迅速将其清除。"
  answers: |
    main | terse | 让身体产生抗体
    contradictory | misconception | 疫苗就是抗体打进去直接杀死病毒
    correct | informal | 免疫系统先认识并记住这种病菌造出抗体，真来了马上消灭
    partial | vague | 对抵抗力有好处
    wrong | on_topic | 可以切断传播途径
    contradictory | reversal | 疫苗是抗体能刺激机体产生抗原
    main | typo | 刺激人体行成记忆细包
    wrong | echo | 打了就不会得传染病
- question: "SWOT分析的四个方面分别是什么？"
  marks: 4
  points: ["内部优势", "内部劣势", "外部机会", "外部威胁"]
  answers: |
    ++++ | terse | 优势劣势机会威胁
    ---- | sibling | 政治经济社会技术
    ++-- | informal | 自己的长处和短板
    xxxx | reversal | 外部的优势劣势和内部的机会威胁
    +-+- | incomplete | 优势，工作，机遇，时间
    -+++ | typo | 略势 机会 威协
    ---+ | repeat | 外面的威胁和竞争带来的危险
    ++xx | mixed | 企业强项和弱项，不考虑外部机会威胁
- question: "什么是混凝土的徐变？"
  answer: "混凝土在长期不变的荷载作用下，变形随时间持续缓慢增长的现象，会使挠度增大并引起预应力损失。"
  answers: |
    main | informal | 压力不变时间长了变形还在慢慢变大
    wrong | sibling | 混凝土硬化时失水体积缩小
    correct | paraphrase | 恒载一直作用应变随时间增加，导致梁下挠和预应力减小
    partial | extra_only | 会造成预应力损失
    contradictory | wrong_detail | 在短期冲击荷载下瞬间产生的变形
    wrong | on_topic | 强度随着时间缓慢增长的现象
    partial | vague | 慢慢变形
    main | terse | 持续荷载下随时间增长的变形
- question: "黄河下游为什么会形成“地上河”？"
  answer: "中游带来大量泥沙，到下游平原流速变慢，泥沙沉积使河床不断抬高。"
  answers: |
    main | terse | 泥沙淤积河床升高
    correct | paraphrase | 黄土高原冲下来的沙到下面水慢了就沉底把河底垫高了
    wrong | misconception | 下游雨水太多水位涨上来
    contradictory | antonym | 下游流速变快把泥沙冲走使河床抬高
    partial | incomplete | 下游是平原
    main | typo | 泥沙在河底越堆越高了把
    wrong | echo | 因为河比地面高
    wrong | sibling | 从低纬流向高纬结冰堵住了
- question: "名词解释：最近发展区"
  answer: "维果茨基提出，指儿童独立解决问题的现有水平，与在成人指导或同伴帮助下能达到的潜在水平之间的差距。"
  answers: |
    main | informal | 孩子自己会的和别人帮一下能会的之间那段距离
    partial | extra_only | 维果斯基提出的理论
    wrong | near_word | 儿童最近一段时间发育最快的脑区
    correct | paraphrase | 维果茨基说的学生单独能做到的程度跟有人指导后能做到的程度之差
    contradictory | wrong_detail | 儿童不需要帮助就能独立解决问题的现有水平
    main | terse | 现有水平与潜在水平的差距
    wrong | sibling | 学习某种技能最敏感的年龄段
    wrong | wrong_detail | 优等生和后进生水平之间的差距
- question: "稀释浓硫酸时应怎样操作？"
  answer: "把浓硫酸沿器壁慢慢注入水中，并用玻璃棒不断搅拌。"
  answers: |
    main | terse | 酸入水
    contradictory | reversal | 把水沿器壁慢慢注入浓硫酸中并用玻璃棒不断搅拌
    correct | reorder | 先放水再贴着杯壁缓缓加酸边加边搅
    partial | extra_only | 用玻璃棒搅拌
    wrong | on_topic | 浓硫酸有腐蚀性会放热
    main | typo | 把浓流酸慢慢到进水里
    contradictory | guesses | 酸倒水里或者水倒酸里都行
    partial | vague | 慢慢混在一起
- question: "央行提高法定存款准备金率对货币供应量有何影响？为什么？"
  answer: "货币供应量减少。因为商业银行须缴存更多准备金，可用于放贷的资金减少，货币乘数随之下降。"
  answers: |
    correct | informal | 变少，银行要多交钱给央行能借出去的就少了乘数变小
    partial | one_of_two | 会减少
    contradictory | antonym | 增加，因为商业银行准备金更多可以多放贷
    main | terse | 减少，可贷资金少了
    wrong | on_topic | 这是三大货币政策工具之一
    main | technical | 收缩因为货币乘数降低
    contradictory | negation | 没影响钱只是换了个地方
    partial | wrong_detail | 减少因为央行把旧钞票销毁了
- question: "“人民代表大会是权力机关”，那么人民法院是什么机关？"
  answer: "审判机关"
  answers: |
    correct | terse | 国家审判机关
    wrong | sibling | 法律监督机关
    correct | paraphrase | 负责审案子作判决的
    wrong | sibling | 行政机关
    correct | typo | 申判机关
    partial | vague | 国家机关
    wrong | near_word | 审计机关
    contradictory | guesses | 立法或审判或监察机关
- question: "简述影响化学反应速率的三个外界因素及其作用。"
  marks: 3
  points: ["温度升高，速率加快", "反应物浓度增大，速率加快", "加入催化剂，速率加快"]
  answers: |
    +++ | informal | 加热、弄浓一点、放催化剂都会变快
    +-- | repeat | 越热越快越冷越慢
    x+- | mixed | 升温变慢，浓度大变快
    --- | keywords | 因素 速率 反应物
    -++ | reorder | 稀释会变慢，催化剂能提速
    +-x | mixed | 温度高反应快催化剂不影响速率
    --+ | typo | 崔化剂加快反应
    --- | on_topic | 速率用单位时间浓度的变化表示
- question: "什么是无菌技术？"
  answer: "在医疗护理操作中，防止一切微生物侵入人体，并防止无菌物品和无菌区域被污染的操作技术。"
  answers: |
    correct | paraphrase | 治疗护理时不让病菌进到病人体内也不弄脏已灭菌的东西和区域
    main | incomplete | 操作时避免微生物污染的方法
    wrong | sibling | 用抗生素杀死病人体内的细菌
    partial | vague | 要讲卫生
    partial | example | 戴手套
    main | typo | 防止细菌进入人体保持物品不被污然的技术
    contradictory | negation | 允许少量微生物进入无菌区域的操作技术
    wrong | echo | 护士用的一种无菌的技术
- question: "近视眼应配戴什么透镜？为什么？"
  answer: "凹透镜。它使光线发散，让原本成在视网膜前方的像后移到视网膜上。"
  answers: |
    correct | paraphrase | 中间薄的那种镜片，把光散开一点像就从前面退到视网膜上
    contradictory | antonym | 凸透镜，使光线会聚让像移到视网膜上
    partial | one_of_two | 凹透镜
    main | terse | 凹的，能发散光
    contradictory | wrong_detail | 凹透镜因为它能会聚光线让像前移
    wrong | on_topic | 因为长时间看手机不注意用眼
    main | typo | 凹透境让像落在视网模上
    wrong | echo | 戴近视眼镜因为看不清
- question: "什么是经济学中的外部性？"
  answer: "某一主体的经济活动给无关的第三方带来收益或损害，而这种影响没有通过市场价格得到补偿或支付。"
  answers: |
    main | incomplete | 一个人的生产消费让局外人得利或受损
    wrong | near_word | 一国经济对国外市场的依赖程度
    correct | paraphrase | 做的事让旁人沾光或吃亏却不用收钱或赔钱
    partial | vague | 市场失灵的一种
    contradictory | negation | 给第三方带来的影响已经全部通过价格得到补偿
    main | example | 像工厂排污害了居民又不赔，成本让别人担了
    wrong | sibling | 买卖双方掌握的信息不一样
    partial | example | 比如污染
- question: "都江堰的主要作用是什么？"
  answer: "战国时李冰主持修建，用于防洪和灌溉，使成都平原成为“天府之国”。"
  answers: |
    main | terse | 防洪灌溉
    partial | extra_only | 李冰修的
    wrong | sibling | 抵御北方匈奴入侵
    correct | paraphrase | 不让发大水还能浇田，成都平原因此很富饶
    wrong | misconception | 蓄水发电
    main | typo | 治水患，灌概农田
    wrong | sibling | 连接南北方运送粮食
    partial | vague | 管水的
- question: "什么是要约？"
  answer: "一方希望与他人订立合同的意思表示，其内容须具体确定，并表明一经对方承诺，要约人即受其约束。"
  answers: |
    wrong | sibling | 希望他人向自己发出要约的表示比如价目表
    main | incomplete | 向对方提出想签合同的意思表示
    correct | paraphrase | 给别人开出明确的缔约条件，对方一答应自己就得照办
    wrong | sibling | 收到的一方表示同意对方的条件
    partial | extra_only | 内容要具体确定
    contradictory | negation | 希望订立合同的表示，即使对方承诺自己也不受约束
    main | typo | 以定立合同为目的发出的明确提意
    wrong | near_word | 合同里重要的约定
- question: "真空中为什么不能传声？"
  answer: "声音的传播需要介质，真空中没有介质。"
  answers: |
    correct | informal | 声音得靠东西振动传过去那里啥都没有
    main | terse | 没介质
    wrong | misconception | 因为没有重力
    contradictory | negation | 声音传播不需要介质
    wrong | misconception | 没有氧气人说不出话
    main | informal | meiyou kongqi lai chuan
    wrong | echo | 真空里听不到声音
    partial | vague | 少了点条件
- question: "说出两种减缓钢铁生锈的方法。"
  marks: 2
  points: ["涂油或刷漆", "镀上其他金属", "保持干燥", "制成不锈钢"]
  answers: |
    +-+- | informal | 抹点油，用完擦干
    -+-+ | paraphrase | 表面镀锌或者加铬镍做成合金
    +--- | repeat | 刷油漆喷油漆
    --x- | antonym | 放在潮湿的地方
    ---- | on_topic | 铁锈主要是氧化铁
    -+x- | mixed | 电镀，泡在盐水里
    ++-- | typo | 图漆 渡铬
    ---+ | terse | 改用不锈钢
- question: "简述赫茨伯格双因素理论中的“保健因素”。"
  answer: "指工资、工作条件、公司政策等外部因素，缺少时会引起不满，具备时只能消除不满，并不能起到激励作用。"
  answers: |
    main | informal | 没有会抱怨有了也不会更积极的那些东西
    wrong | near_word | 公司给员工提供的体检和养生服务
    correct | paraphrase | 薪水环境制度这类，差了员工有意见，好了也只是没意见不会被激励
    contradictory | sibling | 成就感和认可等能真正激励员工的因素
    partial | extra_only | 工资和工作条件
    main | terse | 只能防止不满不能激励
    contradictory | reversal | 工资等因素具备时能激励员工缺少时不会不满
    partial | vague | 外部的因素
- question: "日本为什么多地震？"
  answer: "位于亚欧板块与太平洋板块等的交界处，地壳运动活跃。"
  answers: |
    main | terse | 在板块交界
    contradictory | antonym | 位于太平洋板块内部地壳稳定
    correct | paraphrase | 太平洋板块和亚欧板块在那里挤来挤去地壳不稳
    wrong | misconception | 四面环海经常被海浪冲击
    partial | vague | 地理位置特殊
    main | typo | 处在两个版块碰撞的地方
    contradictory | wrong_detail | 位于非洲板块和印度洋板块交界处
    wrong | on_topic | 所以房子多用轻质材料
- question: "什么是钢的淬火？"
  answer: "将钢加热到临界温度以上并保温，然后在水或油中快速冷却，获得马氏体组织以提高硬度和耐磨性的热处理工艺。"
  answers: |
    main | informal | 烧红了马上放水里让它变硬
    contradictory | sibling | 将钢加热到临界温度以上保温后随炉缓慢冷却
    correct | technical | 奥氏体化后急冷得到马氏体使钢更硬更耐磨
    partial | extra_only | 提高硬度的工艺
    partial | incomplete | 把钢加热并保温
    wrong | on_topic | 在火里把钢的杂质烧掉
    main | typo | 加热到高温后快速冷确的热处理
    contradictory | antonym | 加热后快冷用来降低硬度
- question: "蚕的一生比蝗虫多了哪个发育阶段？"
  answer: "蛹期"
  answers: |
    correct | terse | 蛹
    wrong | sibling | 幼虫期
    correct | paraphrase | 在茧里化蛹的那段时间
    wrong | sibling | 若虫
    wrong | near_word | 卵期
    contradictory | guesses | 卵或者蛹或者成虫吧
    wrong | on_topic | 蚕是完全变态
    correct | extra | 多了不吃不动的蛹期
- question: "什么是无罪推定原则？"
  answer: "任何人未经法院依法判决有罪之前，都应被视为无罪；证明有罪的责任由控方承担，被告人无须自证清白。"
  answers: |
    main | informal | 法院没判之前不能把人当罪犯
    contradictory | reversal | 被告人不能证明自己清白就视为有罪
    correct | paraphrase | 定罪前一律当清白的，要检察院拿证据而不是嫌疑人自己证明
    wrong | sibling | 法律没有明文规定的不算犯罪
    partial | vague | 保护被告人的原则
    wrong | near_word | 法官推测没罪就可以不开庭直接放人
    main | terse | 判决前视为无罪
    contradictory | wrong_detail | 被警察逮捕之前视为无罪逮捕后就是有罪
- question: "为什么书包带要做得宽一些？"
  answer: "压力一定时，增大受力面积可以减小压强，背着更舒服。"
  answers: |
    main | terse | 减小压强
    contradictory | antonym | 增大受力面积来增大压强
    correct | paraphrase | 同样的重量分到肩膀更大的面上压强小就不勒
    partial | extra_only | 背着舒服
    wrong | misconception | 可以让书包的重力变小
    main | informal | 接触面大把力分散开
    wrong | on_topic | 宽的好看还不容易断
    contradictory | wrong_detail | 减小受力面积从而减小压强
- question: "糖尿病典型的“三多一少”指什么？"
  marks: 4
  points: ["多饮", "多食", "多尿", "体重减少"]
  answers: |
    ++++ | informal | 喝得多吃得多尿得多人却瘦了
    ++x- | mixed | 多饮多食少尿
    --++ | paraphrase | 老上厕所小便，消瘦
    ---- | on_topic | 糖多油多盐多运动少
    +++x | mixed | 多饮多食多尿体重增加
    +--- | repeat | 口渴总喝水饮水量大
    -+-+ | typo | 多食多汗多梦体种下降
    +x+- | mixed | 喝水多小便多吃饭少
- question: "什么是供应链中的牛鞭效应？"
  answer: "需求信息从零售端向上游传递时被逐级扭曲放大，使越靠上游的企业订单和库存波动越大的现象。"
  answers: |
    main | terse | 需求波动往上游越来越大
    contradictory | antonym | 需求信息向上游传递时波动逐级减小
    correct | paraphrase | 顾客那边变一点点，经过批发商厂家一层层夸大，源头的订货和存货就大起大落
    wrong | near_word | 越能干的员工被派的活越多
    partial | vague | 信息不准
    contradictory | reversal | 越靠近零售端订单波动越大供应商最平稳
    main | typo | 定单变化沿供应链逐级放大
    wrong | on_topic | 可以靠信息共享来缓解
- question: "造纸术的改进对文化传播有什么意义？"
  answer: "东汉蔡伦用树皮、破布等造纸，纸便宜又轻便，取代了简和帛，使知识更容易记录和传播。"
  answers: |
    main | informal | 写字的材料便宜了更多人能读到书
    partial | extra_only | 蔡伦用树皮破布造纸
    correct | paraphrase | 不用笨重的竹简和贵的丝绸了，纸又轻又廉价知识好记也好传
    wrong | sibling | 可以用活字快速排版不用手抄
    contradictory | antonym | 纸比帛更贵只有贵族用得起
    main | typo | 方便书写携带知识传的更广
    wrong | on_topic | 是四大发明之一
    wrong | echo | 对文化传播意义重大
