# Model-written and model-labelled.
- question: "세종이 훈민정음을 만든 까닭은 무엇인가?"
  answer: "한자가 어려워 글을 모르는 백성이 쉽게 배워 자기 뜻을 표현할 수 있게 하려고."
  answers: |
    main | informal | 백성들 쉽게 글쓰라고
    correct | paraphrase | 한문은 너무 힘들어서 평민도 금방 익혀 하고싶은 말을 적게 하려고
    contradictory | antonym | 양반만 글을 쓸수있게 하려고
    wrong | on_topic | 1446년에 반포했다
    partial | vague | 나라를 위해
    main | typo | 한자가 어려워서 백성이 못읽으니깐
    wrong | misconception | 중국에 수출하려고
    wrong | echo | 훈민정음을 만들고 싶어서
- question: "비례의 원칙(과잉금지원칙)을 설명하시오."
  answer: "국가가 기본권을 제한할 때에는 목적이 정당하고 수단이 적합해야 하며, 침해는 필요한 최소한에 그치고 공익과 사익이 균형을 이루어야 한다는 원칙."
  answers: |
    main | incomplete | 기본권 제한은 목적에 필요한 만큼만 최소로 해야함
    wrong | near_word | 정당 득표율에 비례해서 의석을 나누는것
    correct | technical | 권리 제한시 목적의 정당성 수단의 적합성 침해의 최소성 법익의 균형성을 지켜야 한다
    partial | incomplete | 목적이 정당해야 한다
    contradictory | negation | 목적만 정당하면 기본권을 얼마든지 제한해도 된다
    wrong | sibling | 같은 것은 같게 다른것은 다르게 대우
    main | informal | 국가가 권리를 필요이상 심하게 제한하면 안됌
    partial | vague | 기본권 관련 원칙
- question: "찌그러진 탁구공을 뜨거운 물에 넣으면 펴지는 이유는?"
  answer: "온도가 높아지면 공 속 기체의 부피가 늘어나기 때문이다."
  answers: |
    correct | informal | 안에 공기가 데워져서 팽창함
    contradictory | antonym | 온도가 높아지면 기체 부피가 줄어서
    wrong | misconception | 물이 공 안으로 들어가서
    main | terse | 공기 팽창
    partial | vague | 열 때문에
    wrong | misconception | 공기 입자 수가 많아져서
    main | typo | 속 기채가 커져서 밀어냄
    wrong | echo | 뜨거운물에 넣었으니까
- question: "저출산·고령화로 생기는 문제를 세 가지 쓰시오."
  marks: 3
  points: ["노동력 부족", "노인 부양·복지 비용 증가", "경제 성장 둔화", "학생 감소로 인한 폐교"]
  answers: |
    ++-+ | informal | 일할사람 없음, 연금 많이나감, 학교 문닫음
    +--- | repeat | 일손 부족, 생산인구 감소
    ---- | on_topic | 출산 장려금을 줘야한다
    x+-- | mixed | 노동력이 남아돌고 의료비 부담이 는다
    --++ | paraphrase | 경제가 잘 안크고 애들이 없어 학교가 사라짐
    -x+- | mixed | 복지비 감소, 저성장
    +++- | typo | 노동력부족 부양비증가 경기침채
    ---- | echo | 아이가 적고 노인이 많다
- question: "명목 GDP와 달리 실질 GDP는 어떻게 계산하는가?"
  answer: "그해의 생산량에 기준 연도의 가격을 곱하여 계산하므로, 물가 변동의 영향이 제거되고 생산량의 변화만 나타난다."
  answers: |
    main | terse | 기준년도 가격으로 계산
    contradictory | reversal | 기준 연도 생산량에 그해 가격을 곱한다
    correct | paraphrase | 가격은 기준해로 고정하고 올해 수량을 곱해서 인플레 효과를 뺌
    wrong | sibling | 인구수로 나눈다
    main | informal | 물가 오른거 빼고 계산함
    partial | vague | 가격이랑 생산량을 곱함
    wrong | sibling | 해외에서 국민이 번 돈을 더한다
    contradictory | wrong_detail | 그해 생산량에 그해 가격을 곱함
- question: "콩팥의 주된 기능은?"
  answer: "혈액 속 노폐물을 걸러 오줌을 만든다."
  answers: |
    main | terse | 피를 걸러줌
    correct | paraphrase | 피에서 찌꺼기 빼내서 소변으로 만듬
    wrong | sibling | 오줌을 모아뒀다가 내보낸다
    wrong | sibling | 쓸개즙을 만든다
    partial | vague | 몸을 깨끗하게
    contradictory | reversal | 오줌 속 노폐물을 혈액에 넣는다
    main | typo | 노페물 여과
    wrong | junk | 콩이랑 팥ㅋㅋ
- question: "우리나라 서해안에 갯벌이 발달한 까닭은?"
  answer: "조차가 크고 수심이 얕아 하천이 운반한 흙이 넓게 쌓이기 때문."
  answers: |
    main | informal | 밀물 썰물 차이가 커서
    contradictory | antonym | 조차가 작고 수심이 깊어서
    correct | paraphrase | 바다가 얕고 조수간만 차가 커서 강에서 온 진흙이 퇴적됨
    wrong | on_topic | 조개랑 게가 많이 살아서
    partial | vague | 바닷물 때문
    wrong | misconception | 중국에서 황사가 와서
    main | terse | 얕고 조차 큼
    wrong | sibling | 센 파도가 바위를 깎아서
- question: "반도체의 도핑이란 무엇인가?"
  answer: "순수한 반도체에 소량의 불순물 원소를 첨가하여 자유 전자나 양공의 수를 늘림으로써 전기 전도성을 높이는 과정."
  answers: |
    main | incomplete | 불순물 넣어서 전기 잘통하게 하는거
    contradictory | antonym | 불순물을 제거해서 순수하게 만드는 과정
    wrong | near_word | 선수가 금지약물을 먹는것
    correct | technical | 진성 실리콘에 인이나 붕소를 조금 섞어 캐리어를 늘려 전도도를 올림
    partial | extra_only | 전도성을 높이는것
    wrong | sibling | 웨이퍼에서 필요없는 부분을 깎아내는 공정
    main | terse | 불순물 주입
    partial | vague | 반도체 공정중 하나
- question: "식물의 잎에서 물이 수증기로 빠져나가는 현상은?"
  answer: "증산 작용"
  answers: |
    correct | terse | 증산
    wrong | near_word | 증류 작용
    wrong | sibling | 광합성
    correct | typo | 증산작욤
    correct | terse | transpiration
    contradictory | guesses | 호흡 아니면 증산 아니면 삼투
    partial | vague | 기공에서 일어나는 작용
    wrong | echo | 물빠짐 현상
- question: "대동법은 공납을 어떻게 바꾸었는가?"
  answer: "집집마다 내던 특산물 대신, 토지 면적에 따라 쌀(또는 베, 동전)로 내게 하였다."
  answers: |
    main | terse | 특산물 대신 쌀로
    contradictory | reversal | 쌀 대신 집집마다 특산물로 내게 함
    correct | paraphrase | 가구별 토산물을 없애고 땅 가진만큼 쌀로 걷음
    wrong | sibling | 군포를 2필에서 1필로 줄임
    partial | vague | 세금 내는 방법을 바꿈
    wrong | on_topic | 광해군때 경기도에서 시작
    main | typo | 토지 결수에따라 쌀로 냇다
    partial | vague | 농민이 편해졌다
- question: "항생제 내성이란 무엇인가?"
  answer: "세균이 돌연변이나 유전자 획득으로 항생제에 견디는 능력을 갖게 되어, 전에는 듣던 약을 써도 죽지 않고 증식하는 현상."
  answers: |
    main | informal | 균이 약에 안죽게 되는거
    contradictory | misconception | 세균이 아니라 사람 몸이 약에 익숙해지는 것
    correct | paraphrase | 박테리아 유전자가 변해서 원래 효과있던 항생제에도 살아남아 번식함
    wrong | sibling | 항생제 먹고 두드러기 나는 반응
    partial | extra_only | 돌연변이 때문에 생김
    contradictory | antonym | 세균이 항생제에 더 쉽게 죽게 되는 현상
    main | typo | 세균이 항생재를 견딤
    partial | vague | 약을 많이 쓰면 생기는 문제
- question: "민주 선거의 4대 원칙을 쓰시오."
  marks: 4
  points: ["보통 선거", "평등 선거", "직접 선거", "비밀 선거"]
  answers: |
    ++++ | terse | 보통 평등 직접 비밀
    -+-+ | paraphrase | 모두 똑같이 한표, 누구 찍었는지 모르게
    ++xx | mixed | 보통 평등 대리 공개
    ---- | on_topic | 대통령 국회의원 시장 교육감
    +--- | paraphrase | 나이만 되면 누구나 투표
    --++ | typo | 직접선거 비밀썬거
    ---+ | repeat | 비밀, 무기명
    x++- | mixed | 제한선거 평등선거 직접선거
- question: "물속의 빨대가 꺾여 보이는 까닭은?"
  answer: "빛이 물과 공기의 경계에서 굴절하기 때문이다."
  answers: |
    main | terse | 굴절
    wrong | sibling | 빛이 반사돼서
    correct | paraphrase | 빛이 물에서 공기로 나올때 방향이 바뀜
    wrong | misconception | 수압으로 빨대가 휘어서
    partial | vague | 빛 때문에
    contradictory | negation | 빛이 경계에서 꺾이지 않고 직진해서
    main | typo | 빛이 꺽여서
    partial | vague | 착시임
- question: "매슬로의 욕구 단계설의 핵심 내용을 쓰시오."
  answer: "인간의 욕구는 생리적 욕구에서 자아실현까지 다섯 단계의 위계를 이루며, 하위 욕구가 어느 정도 충족되어야 상위 욕구가 동기로 작용한다."
  answers: |
    main | informal | 기본 욕구가 채워져야 더 높은걸 원하게됨
    contradictory | reversal | 상위 욕구가 충족되어야 하위 욕구가 생긴다
    correct | paraphrase | 먹고자는것부터 자아실현까지 5층이고 아래가 만족돼야 위로 올라간다
    partial | extra_only | 자아실현이 있다
    wrong | sibling | 사람은 원래 일을 싫어해서 통제해야 한다
    partial | vague | 욕구는 여러가지다
    wrong | sibling | 남과 보상을 비교해 공정하면 동기가 생김
    main | terse | 낮은 욕구부터 순서대로 충족
- question: "수요는 그대로인데 공급이 줄면 가격과 거래량은 어떻게 되는가?"
  answer: "가격은 오르고 거래량은 줄어든다."
  answers: |
    correct | informal | 비싸지고 덜팔림
    partial | one_of_two | 가격 상승
    contradictory | reversal | 가격은 내리고 거래량은 늘어난다
    contradictory | wrong_detail | 둘다 오름
    correct | reorder | 거래량 감소 가격 증가
    wrong | echo | 공급이 적어진다
    partial | one_of_two | 거래가 줄어요
    wrong | on_topic | 수요곡선은 우하향한다
