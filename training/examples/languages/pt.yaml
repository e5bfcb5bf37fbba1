# Model-written and model-labelled.
- question: "Por que a corte portuguesa se mudou para o Brasil em 1808?"
  answer: "Para fugir da invasão das tropas de Napoleão, já que Portugal não aderiu ao Bloqueio Continental."
  answers: |
    main | terse | fugindo de napoleao
    contradictory | wrong_detail | para fugir da invasao das tropas inglesas
    correct | paraphrase | os franceses invadiram pq portugal furou o bloqueio e a familia real escapou
    wrong | misconception | pra procurar ouro em minas
    partial | vague | tavam com medo
    main | typo | a frança ia envadir
    wrong | on_topic | dom joao abriu os portos
    partial | extra_only | teve o bloqueio continental
- question: "O que é usucapião?"
  answer: "Modo de aquisição da propriedade pela posse prolongada, contínua e sem oposição de um bem, com intenção de dono, durante o prazo fixado em lei."
  answers: |
    main | informal | vc vira dono depois de ocupar o imovel por muitos anos
    wrong | sibling | quando o governo toma o imovel e paga indenizaçao
    correct | paraphrase | ganhar a propriedade por ficar com o bem como se fosse seu, sem parar e sem ninguem contestar, pelo tempo legal
    partial | incomplete | um modo de adquirir propriedade
    contradictory | wrong_detail | aquisiçao da propriedade pela posse breve e violenta
    main | terse | aquisição pela posse prolongada
    wrong | sibling | receber um bem de herança
    partial | vague | tem a ver com posse
- question: "Como o suor ajuda a controlar a temperatura do corpo?"
  answer: "Ao evaporar, retira calor da pele."
  answers: |
    correct | paraphrase | vira vapor e leva o calor junto
    wrong | misconception | ele ja sai gelado de dentro
    contradictory | antonym | ao evaporar fornece calor a pele
    main | typo | evapora e esfria agente
    partial | vague | molha a pele
    wrong | on_topic | elimina sal e toxinas
    wrong | echo | controlando a temperatura
    main | terse | pela evaporaçao
- question: "Cite três consequências do desmatamento."
  marks: 3
  points: ["perda de espécies", "erosão do solo", "mais gás carbônico na atmosfera", "redução das chuvas"]
  answers: |
    ++-+ | informal | bichos entram em extinçao, a enxurrada leva a terra e chove menos
    +--- | repeat | somem animais e somem plantas
    ---- | on_topic | é causado pela pecuaria e pelo garimpo
    -+x- | mixed | erosao e diminui o co2 do ar
    --++ | terse | mais CO2, seca
    +--x | mixed | menos biodiversidade e muito mais chuva
    +++- | typo | extinsão, erozão, aumento do gas carbonico
    ---- | echo | as arvores sao cortadas
- question: "O que é capital de giro?"
  answer: "Recursos de que a empresa precisa para financiar as operações do dia a dia, como estoques, salários e fornecedores, até receber pelas vendas."
  answers: |
    main | informal | grana pra manter a empresa rodando no dia a dia
    contradictory | antonym | recursos para investimentos de longo prazo como predios e maquinas
    correct | paraphrase | dinheiro que cobre as contas correntes da operação enquanto os clientes nao pagam
    partial | vague | dinheiro da empresa
    wrong | sibling | lucro distribuido aos socios
    partial | extra_only | estoques e fornecedores
    main | typo | reserva pra pagar as despezas de curto prazo
    wrong | near_word | a troca frequente de funcionarios
- question: "O que são as ilhas de calor?"
  answer: "Áreas urbanas mais quentes que os arredores, porque o asfalto e o concreto retêm calor e há pouca vegetação."
  answers: |
    main | incomplete | partes da cidade mais quentes que em volta
    wrong | near_word | ilhas tropicais perto do equador
    correct | paraphrase | o centro esquenta mais q o campo por ter muito cimento e pouca arvore
    contradictory | reversal | areas rurais mais quentes que as cidades
    partial | extra_only | tem muito asfalto
    wrong | sibling | camada de ar que prende a poluiçao no inverno
    main | informal | qnd a cidade fica bem mais quente que a zona rural
    partial | vague | lugar quente
- question: "Qual é a função do disjuntor diferencial residual (DR)?"
  answer: "Detectar fugas de corrente para a terra, comparando a corrente que entra com a que retorna, e desligar o circuito para proteger as pessoas contra choques."
  answers: |
    main | terse | desarma quando tem fuga de corrente
    correct | paraphrase | se volta menos corrente do que foi ele percebe o vazamento e corta pra ninguem levar choque
    wrong | sibling | proteger aparelhos contra surtos de raios
    partial | vague | segurança da instalaçao
    contradictory | negation | mantem o circuito ligado quando ha fuga de corrente
    wrong | sibling | medir o consumo da casa
    main | informal | corta a energia se alguem ta tomando choque
    partial | incomplete | desliga o circuito
- question: "Que organela realiza a respiração celular?"
  answer: "Mitocôndria"
  answers: |
    correct | typo | mitocondrea
    wrong | sibling | cloroplasto
    wrong | near_word | mitose
    correct | informal | sao as mitocondrias ne
    wrong | misconception | pulmao
    contradictory | guesses | ribossomo ou mitocondria
    partial | vague | uma que fica no citoplasma
    contradictory | negation | o nucleo e nao a mitocondria
- question: "O que determinou a Lei Áurea?"
  answer: "Assinada pela princesa Isabel em 1888, aboliu a escravidão no Brasil."
  answers: |
    main | terse | fim da escravidao
    partial | extra_only | foi assinada pela princesa isabel
    wrong | sibling | libertou so os escravos com mais de 60 anos
    correct | paraphrase | em 1888 a princesa isabel libertou todos os escravizados
    wrong | near_word | um imposto sobre o ouro
    contradictory | antonym | legalizou a escravidao no brasil
    main | typo | niguem mais podia ser escravo
    wrong | sibling | proibiu o trafico de navios negreiros
- question: "O que diferencia uma endemia de uma epidemia?"
  answer: "A endemia é a presença habitual e estável de uma doença numa região; a epidemia é um aumento de casos claramente acima do esperado."
  answers: |
    correct | informal | endemia sempre tem naquele lugar no mesmo nivel, epidemia os casos disparam alem do normal
    contradictory | reversal | epidemia é a presença habitual e endemia o aumento acima do esperado
    partial | one_of_two | endemia é tipica de uma regiao
    main | terse | uma é constante e a epidemia é um pico
    wrong | misconception | endemia é por virus e epidemia por bacteria
    partial | vague | o numero de casos
    wrong | sibling | pandemia atinge o mundo todo
    main | typo | endemia é o normal do local epidemia é exesso de casos
- question: "Por que um navio de aço flutua?"
  answer: "O casco oco desloca muita água, e o empuxo equilibra o peso (sua densidade média é menor que a da água)."
  answers: |
    main | terse | o empuxo segura o peso
    contradictory | misconception | o aço é menos denso que a agua
    correct | paraphrase | por ser oco ele tira muita agua do lugar e ela empurra pra cima igual ao peso dele
    wrong | misconception | o motor nao deixa afundar
    partial | vague | pelo formato
    main | informal | é cheio de ar ai no total fica menos denso q a agua
    wrong | on_topic | o mar é muito fundo
    contradictory | antonym | o peso é maior que o empuxo
- question: "Indique três características do fordismo."
  marks: 3
  points: ["linha de montagem", "produção em massa", "produtos padronizados", "trabalho repetitivo e especializado"]
  answers: |
    ++-+ | informal | esteira, fabricar um monte e cada um faz sempre a mesma coisa
    -xx- | antonym | pequenos lotes e produtos personalizados
    --+- | repeat | tudo igual, um modelo so
    ---- | on_topic | surgiu nos eua com henry ford
    +++- | typo | linha de montajem, larga escala, padronisação
    +--x | mixed | linha de montagem com operario que faz de tudo
    -+-- | terse | mass production
    --++ | terse | peças padrao e tarefas repetidas
- question: "Para que servem os impostos?"
  answer: "Para financiar os serviços públicos, como saúde, educação e segurança."
  answers: |
    correct | example | pagar hospital escola e policia pra todos
    main | terse | bancar os gastos do estado
    wrong | misconception | pra dar lucro pras lojas
    partial | vague | pra ajudar
    wrong | sibling | punir quem desrespeita a lei
    wrong | on_topic | tem o iptu e o ipva
    contradictory | negation | nao vao para os serviços publicos, servem pra pagar os privados
    correct | typo | custiar serviços publicos
- question: "O que é mais-valia, segundo Marx?"
  answer: "A diferença entre o valor produzido pelo trabalhador e o salário que ele recebe, apropriada pelo dono dos meios de produção como fonte do lucro."
  answers: |
    main | informal | a parte do trabalho que o patrao nao paga
    contradictory | reversal | o trabalhador recebe mais do que o valor que produz
    correct | paraphrase | o operario gera mais riqueza do que ganha e o capitalista fica com a sobra, dai vem o lucro
    wrong | near_word | bonus pago a quem trabalha melhor
    partial | vague | exploraçao
    wrong | sibling | quando o trabalhador nao se reconhece no que produz
    main | terse | valor produzido menos salario
    wrong | non_answer | sei la
- question: "Por que os cactos têm espinhos no lugar de folhas?"
  answer: "Para reduzir a perda de água por transpiração; eles também afastam animais."
  answers: |
    main | terse | perder menos agua
    correct | paraphrase | transpiram menos e os bichos nao comem
    contradictory | antonym | para aumentar a transpiraçao
    wrong | misconception | pra captar mais luz do sol
    partial | vague | por causa do clima
    main | typo | pra economisar agua
    wrong | on_topic | eles tem raiz comprida
    wrong | misconception | os espinhos atraem abelhas
