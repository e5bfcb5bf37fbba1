# Model-written and model-labelled.
- question: "豊臣秀吉が刀狩を行った目的を答えなさい。"
  answer: "農民から武器を取り上げて一揆を防ぎ、耕作に専念させるため。"
  answers: |
    main | terse | 一揆を防ぐため
    correct | paraphrase | 百姓が武器で反抗できないようにして田畑の仕事に集中させる
    wrong | sibling | 田畑の広さを調べて年貢を決めるため
    contradictory | antonym | 農民に武器を持たせて戦わせるため
    partial | incomplete | 刀を集める
    main | typo | 農民がはんらんしないよーに
    wrong | misconception | 刀のコレクションがしゅみだったから
    partial | vague | 自分に都合がいいから
- question: "罪刑法定主義とは何か。"
  answer: "どのような行為が犯罪となり、どのような刑罰が科されるかは、あらかじめ法律で明確に定めておかなければならないという原則。"
  answers: |
    main | informal | 法律に書いてないことでは罰せられない
    correct | paraphrase | 何が罪でどんな罰になるかを事前に法律ではっきり決めておく必要があること
    wrong | sibling | 同じ事件で二度裁かれないという原則
    contradictory | antonym | 犯罪と刑罰は行為の後で裁判官が自由に定めてよい
    partial | vague | 刑法の大事な原則
    wrong | near_word | 裁判は法廷で行うということ
    main | terse | 法律なければ刑罰なし
    partial | incomplete | 犯罪と刑罰についてのルール
- question: "試験管の液体を加熱するとき、沸騰石を入れるのはなぜか。"
  answer: "液体が急に沸騰して飛び出すこと（突沸）を防ぐため。"
  answers: |
    correct | terse | 突沸防止
    main | informal | いきなりボコってわかないように
    contradictory | antonym | 急に沸騰させるため
    wrong | misconception | 沸点を下げて早くあたためるため
    partial | vague | あぶないから
    correct | typo | とっぷつをふせぐ
    wrong | on_topic | 不純物を吸い取るため
    wrong | echo | 加熱するときに入れるものだから
- question: "日本国憲法の三つの基本原理を書きなさい。"
  marks: 3
  points: ["国民主権", "基本的人権の尊重", "平和主義"]
  answers: |
    +++ | paraphrase | 政治を決めるのは国民、人権を大切にする、戦争をしない
    --- | sibling | 立法 行政 司法
    x++ | mixed | 天皇主権、基本的人権の尊重、平和主義
    --+ | repeat | 平和主義と戦争放棄
    ++- | typo | 国民主件、基本的人権のそんちょう
    --- | sibling | 勤労、納税、教育
    +-+ | incomplete | 主権在民と平和主義、あと忘れた
    +x- | mixed | 国民主権と、人権は尊重しなくてよい
- question: "冬に日本海側で雪が多いのはなぜか。"
  answer: "北西の季節風が日本海の上で水蒸気を含み、山地にぶつかって雪を降らせるから。"
  answers: |
    main | terse | しめった季節風が山に当たるから
    correct | paraphrase | 大陸からの風が海で湿気をもらって山脈で上昇して雪雲になる
    contradictory | wrong_detail | 南東の季節風が太平洋で水蒸気を含むから
    partial | vague | 風のせい
    wrong | misconception | 北極に近いから
    partial | incomplete | 山があるから
    wrong | on_topic | 屋根の角度が急になっている
    main | informal | 海の水分すった冬の風がふいてくるから
- question: "インフォームド・コンセントとは何か。"
  answer: "医療者が治療の内容や危険性、他の選択肢を十分に説明し、患者がそれを理解したうえで自らの意思で同意すること。"
  answers: |
    main | terse | 説明を受けた上での同意
    wrong | sibling | 別の医師の意見も聞くこと
    correct | paraphrase | 医者からやり方やリスクや別の方法をちゃんと聞いて、患者が納得して自分でOKする
    partial | incomplete | 医者が説明すること
    contradictory | negation | 患者の同意なしに医師が治療を決めること
    wrong | near_word | 医療機器用の電源
    main | informal | 患者がわかって納得してから治療する
    wrong | sibling | 患者の秘密を他人にもらさないこと
- question: "だ液に含まれ、デンプンを分解する消化酵素は何か。"
  answer: "アミラーゼ"
  answers: |
    correct | typo | あみらーぜ
    wrong | sibling | ペプシン
    wrong | near_word | アミノ酸
    correct | terse | amylase
    wrong | near_word | アミロース
    contradictory | guesses | リパーゼかアミラーゼかトリプシン
    correct | extra | だ液アミラーゼ、糖に変えるやつ
    wrong | echo | だ液の消化酵素
- question: "円高になると日本の輸出企業が不利になるのはなぜか。"
  answer: "外国での販売価格が上がって売れにくくなる（または、同じ外貨の売上でも円に換えた額が減る）から。"
  answers: |
    correct | informal | 海外で値段高くなって買ってもらえない
    contradictory | antonym | 外国での販売価格が下がって売れすぎるから
    correct | paraphrase | 稼いだドルを円にすると少なくなる
    partial | vague | 損するから
    wrong | misconception | 輸入する原料が高くなるから
    main | terse | 向こうで割高になる
    wrong | sibling | 関税が引き上げられるから
    wrong | echo | 円が高いと輸出に不利だから
- question: "フェイルセーフとはどのような設計思想か。"
  answer: "機器は必ず故障するという前提に立ち、故障や異常が起きたときにシステムが自動的に安全な側の状態へ移るようにする考え方。"
  answers: |
    main | informal | 壊れても安全なほうに止まるようにする
    wrong | sibling | 人が間違った操作をできないようにする設計
    contradictory | negation | 故障は絶対に起きないという前提で設計する
    correct | paraphrase | 故障はあるものと考えて、起きたら勝手に危険のない状態になるよう作る
    partial | vague | 安全第一の設計
    main | example | 信号機が故障したら赤になるみたいに事故にならない側に倒す
    partial | extra_only | 機械はいつか故障するという考え
    wrong | sibling | 誰にでも使いやすくする考え方
- question: "参勤交代は大名にどのような影響を与えたか。"
  answer: "江戸と領地の往復や江戸での生活に多くの費用がかかり、藩の財政が苦しくなった。"
  answers: |
    main | informal | お金がなくなった
    correct | paraphrase | 行列や江戸ぐらしの出費で藩がびんぼうになった
    contradictory | antonym | 幕府から費用が出て藩の財政が豊かになった
    partial | extra_only | 江戸と領地を往復した
    wrong | on_topic | 家光が制度にした
    main | typo | 経済的な負端が大きかった
    partial | vague | たいへんだった
    wrong | sibling | 外国と貿易できなくなった
- question: "肉食動物の目が顔の前についている利点は何か。"
  answer: "立体的に見える範囲が広く、獲物までの距離を正確につかめる。"
  answers: |
    main | terse | きょりがわかる
    contradictory | sibling | 後ろまで広く見わたせて敵に気づける
    correct | paraphrase | 両目で3Dに見えるからえものがどれだけ離れてるか測れる
    partial | vague | 狩りに便利
    wrong | misconception | 暗いところでも見える
    main | informal | 奥行きがつかみやすい
    wrong | echo | 前が見える
    contradictory | negation | 獲物までの距離がつかめなくなる
- question: "「情報の非対称性」を説明せよ。"
  answer: "取引の当事者の一方が他方より多くの情報を持っている状態のことで、逆選択やモラルハザードなど市場の失敗の原因となる。"
  answers: |
    main | informal | 売り手と買い手で知ってることに差がある
    partial | extra_only | 逆選択の原因
    contradictory | antonym | 取引の当事者が同じ情報を持っている状態
    correct | paraphrase | 取引で片方だけが詳しいせいで逆選択などが起きて市場がうまく働かない
    wrong | near_word | 暗号化と復号で違う鍵を使うこと
    main | example | 中古車屋は欠陥を知ってるのに客は知らないみたいな状態
    wrong | on_topic | ネットにうその情報が多いこと
    wrong | echo | 情報が対称じゃない
- question: "電磁石を強くする方法を三つ書きなさい。"
  marks: 3
  points: ["電流を大きくする", "コイルの巻き数を増やす", "鉄心を入れる"]
  answers: |
    +++ | informal | 電池を直列でふやす、いっぱい巻く、中に鉄のくぎ入れる
    +x- | mixed | 電流を強くして巻き数をへらす
    --- | on_topic | 電流の向きを逆にする
    -+- | repeat | たくさんまく。100回を200回にする
    -++ | typo | まき数を増す、鉄しんをいれる
    x-+ | mixed | 電流を小さくする、鉄心を使う
    +-- | mixed | アンペアを上げる、木の棒を入れる
    --- | keywords | 電流 コイル
- question: "地震のP波とS波は、速さとゆれの大きさがどう違うか。"
  answer: "P波は速く、小さなゆれを起こす。S波は遅く、大きなゆれを起こす。"
  answers: |
    correct | informal | Pが先に来てカタカタ、Sは後から来て大きくゆれる
    contradictory | reversal | S波は速くて小さいゆれ、P波は遅くて大きいゆれ
    partial | one_of_two | P波のほうが速い
    main | terse | Sのほうが遅くて強い
    wrong | on_topic | どちらも震源から出る
    wrong | misconception | Pは海でSは陸の地震
    partial | one_of_two | Sの方がゆれが大きい
    contradictory | wrong_detail | P波は速くてゆれも大きい
- question: "褥瘡（じょくそう）とは何か。"
  answer: "体の同じ部位が長時間圧迫されて血流が途絶え、皮膚や皮下組織が損傷・壊死した状態。仙骨部など骨の突出部に生じやすい。"
  answers: |
    main | terse | 床ずれ
    partial | extra_only | 仙骨部にできやすい
    correct | paraphrase | 骨の出たところがずっと押されて血が通わず皮ふが死んでしまう
    wrong | sibling | 動かさないせいで関節が固まること
    contradictory | antonym | 血流が増えすぎて皮膚が厚くなった状態
    main | informal | 寝たきりで圧迫され続けてできる傷
    partial | vague | 皮膚のトラブル
    wrong | near_word | 出産後に体が回復する期間
- question: "三審制がとられている理由を答えなさい。"
  answer: "裁判を慎重に行って誤りを防ぎ、人権を守るため。"
  answers: |
    main | informal | えん罪をなくすため
    wrong | sibling | 権力が一つに集中しないようにするため
    correct | paraphrase | 何度もていねいに調べてまちがった判決から人の権利を守る
    wrong | echo | 三回まで裁判できるから
    contradictory | antonym | 裁判をなるべく早く簡単に終わらせるため
    main | typo | 判決の間違えを防ぐ
    partial | vague | そのほうがいい裁判になる
    wrong | misconception | 裁判官が三人必要だから
- question: "扇状地が果樹園に利用されるのはなぜか。"
  answer: "砂やれきが多く、水はけがよいから。"
  answers: |
    main | terse | 水はけがいい
    contradictory | antonym | 泥が多く水もちがよいから
    correct | paraphrase | 小石だらけで水がすぐしみこんでたまらない
    partial | vague | 土が合ってる
    wrong | on_topic | おうぎの形をしてるから
    main | informal | mizuhake ga yoi kara
    wrong | sibling | 河口にあって海に近いから
    wrong | junk | ぶどう食べたいw
- question: "OJTとはどのような教育訓練か。"
  answer: "職場で上司や先輩が、実際の仕事をさせながら、業務に必要な知識や技能を計画的に身につけさせる方法。"
  answers: |
    main | informal | 働きながら現場で覚える
    contradictory | antonym | 職場を離れて外部の講師から学ぶ研修
    correct | paraphrase | 実務をやらせつつ先輩が計画を立ててスキルを教える
    partial | vague | 新人の教育
    wrong | sibling | 定期的に部署を異動させる制度
    main | terse | 実務を通じた指導
    wrong | sibling | 休日に自分で資格の勉強をすること
    partial | incomplete | 知識や技能を身につける
- question: "明治政府の地租改正の内容を三つ書きなさい。"
  marks: 3
  points: ["地価を課税の基準にした", "税率を3％とした", "現金で納めさせた", "土地の所有者に地券を与えた"]
  answers: |
    +++- | terse | 地価の3%を現金で
    ++x- | mixed | 地価の3％を米でおさめる
    ---+ | terse | 持ち主に地券を発行
    x-+- | mixed | 収穫高を基準にお金で払う
    ---- | sibling | 20歳以上の男子に兵役
    +x++ | number | 地けんを配って土地の値段の30%を金で納める
    --+- | repeat | 米をやめた。現金にした
    ---- | echo | 地租を改正した
- question: "スチールウールを燃やすと質量が増えるのはなぜか。"
  answer: "鉄が空気中の酸素と結びつき、その分だけ重くなるから。"
  answers: |
    correct | informal | 酸素がくっついた分ふえる
    main | terse | 酸化したから
    contradictory | wrong_detail | 鉄が二酸化炭素と結びつくから
    wrong | misconception | 熱でふくらむから
    partial | vague | 別の物質になる
    contradictory | antonym | 鉄から酸素が出ていくから
    main | typo | 酸素と化号する
    wrong | misconception | すすがつくから
