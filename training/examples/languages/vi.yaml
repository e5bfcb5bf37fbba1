# Model-written and model-labelled.
- question: "Ngô Quyền đã dùng kế gì để thắng quân Nam Hán trên sông Bạch Đằng?"
  answer: "Đóng cọc nhọn dưới lòng sông, nhử thuyền giặc vào lúc triều lên rồi phản công khi triều rút."
  answers: |
    main | terse | cắm cọc lợi dụng thủy triều
    correct | paraphrase | giấu cọc dưới nước, dụ địch vô lúc nước lớn, nước ròng thì đánh
    wrong | sibling | vườn không nhà trống
    contradictory | reversal | nhử giặc vào lúc triều rút rồi đánh khi triều lên ngập cọc
    partial | vague | đánh trên sông
    main | informal | dong coc cho thuyen giac mac vao
    wrong | on_topic | năm 938
    wrong | misconception | dùng voi chiến dẫm thuyền
- question: "Thế nào là vi phạm pháp luật?"
  answer: "Là hành vi trái pháp luật, có lỗi, do người có năng lực trách nhiệm pháp lí thực hiện, xâm hại các quan hệ xã hội được pháp luật bảo vệ."
  answers: |
    main | incomplete | hành vi trái luật có lỗi của người đủ năng lực
    correct | paraphrase | người đủ khả năng chịu trách nhiệm cố ý hoặc vô ý làm trái luật gây hại cho quan hệ xh mà luật bảo vệ
    wrong | echo | là vi phạm vào pháp luật
    contradictory | wrong_detail | là suy nghĩ xấu dù chưa có hành vi
    partial | example | vd vượt đèn đỏ
    wrong | sibling | nghĩa vụ gánh chịu hậu quả bất lợi do nhà nước áp dụng
    contradictory | negation | hành vi không có lỗi của người không có năng lực trách nhiệm
    main | informal | làm trái luật, có lỗi, gây hại cho xã hội
- question: "Vì sao ban đêm không nên để nhiều cây trong phòng ngủ đóng kín?"
  answer: "Ban đêm cây không quang hợp mà vẫn hô hấp, lấy khí oxi và thải khí cacbonic."
  answers: |
    main | informal | cây hút oxi của mình
    contradictory | reversal | ban đêm cây lấy cacbonic và thải oxi
    correct | paraphrase | tối cây chỉ thở thôi nên tốn O2 và nhả CO2
    wrong | on_topic | cây làm chật phòng
    partial | vague | ko tốt cho sức khỏe
    main | informal | cay ho hap thai co2
    wrong | misconception | lá cây tiết chất độc
    partial | incomplete | đêm ko có ánh sáng
- question: "Nêu ba điều kiện tự nhiên giúp Đồng bằng sông Cửu Long trồng nhiều lúa."
  marks: 3
  points: ["đất phù sa màu mỡ", "khí hậu nóng ẩm quanh năm", "nguồn nước dồi dào", "địa hình rộng, bằng phẳng"]
  answers: |
    +++- | terse | đất tốt, nóng ẩm, nhiều sông rạch
    --+- | repeat | nhiều nước, kênh rạch chằng chịt
    +x-- | mixed | có phù sa và mùa đông lạnh
    ---- | on_topic | nông dân có kinh nghiệm, xuất khẩu nhiều
    +--+ | informal | dat phu sa, dong bang rong va phang
    --+x | mixed | đủ nước tưới, nhiều đồi núi dốc
    -+++ | typo | nắng ấm mưa nhiều cả năm, nước rồi rào, đất bằng
    ---- | echo | tự nhiên thuận lợi
- question: "Vì sao khi rót nước sôi, cốc thủy tinh dày dễ vỡ hơn cốc mỏng?"
  answer: "Lớp trong nóng và nở ra trước, trong khi lớp ngoài chưa kịp nở."
  answers: |
    main | terse | giãn nở ko đều
    correct | paraphrase | mặt trong gặp nóng giãn liền còn mặt ngoài vẫn nguội chưa giãn
    contradictory | reversal | lớp ngoài nở trước lớp trong chưa kịp nở
    wrong | misconception | cốc dày nặng hơn
    partial | vague | do nhiệt
    contradictory | antonym | lớp trong gặp nóng co lại
    main | typo | trong nở ngoài trưa nở
    wrong | echo | vì dày thì dễ vỡ
- question: "Giá trị sử dụng của hàng hóa là gì?"
  answer: "Là công dụng của vật phẩm có thể thỏa mãn một nhu cầu nào đó của con người, do thuộc tính tự nhiên của nó quy định."
  answers: |
    main | terse | công dụng của nó
    wrong | sibling | lao động xã hội kết tinh trong hàng hóa
    correct | paraphrase | tính có ích đáp ứng nhu cầu con người nhờ đặc tính tự nhiên của vật
    wrong | sibling | số tiền phải trả để mua
    partial | vague | một thuộc tính của hàng hóa
    main | example | nó dùng dc vào việc gì, như gạo để ăn
    wrong | near_word | hạn dùng ghi trên bao bì
    contradictory | negation | là thứ không liên quan đến nhu cầu con người
- question: "Dung dịch axit làm quỳ tím chuyển sang màu gì?"
  answer: "Màu đỏ"
  answers: |
    correct | terse | đỏ
    contradictory | antonym | xanh
    correct | informal | hoa do
    contradictory | negation | ko đổi màu
    contradictory | guesses | đỏ hoặc xanh
    wrong | on_topic | axit có vị chua
    partial | vague | màu khác
    correct | extra | thành đỏ còn bazơ thì xanh
- question: "Huyết áp tâm thu là gì?"
  answer: "Là áp lực cao nhất của máu lên thành động mạch, đo được khi tâm thất co tống máu đi; ở người lớn bình thường khoảng 90–120 mmHg."
  answers: |
    main | terse | áp lực máu lúc tim co
    contradictory | antonym | áp lực thấp nhất của máu khi tim giãn
    partial | extra_only | khoảng 120
    correct | paraphrase | sức ép tối đa lên động mạch khi tim bóp đẩy máu ra, tầm 90-120
    wrong | sibling | số lần tim đập trong 1 phút
    main | informal | số trên, lúc tim bóp
    partial | vague | một chỉ số về máu
    wrong | sibling | lượng máu tim bơm mỗi lần co
- question: "Lí Công Uẩn dời đô ra Đại La vì sao?"
  answer: "Đại La ở trung tâm đất nước, đất rộng và bằng phẳng, thuận lợi để phát triển lâu dài, còn Hoa Lư chật hẹp."
  answers: |
    main | incomplete | ở đó rộng rãi, nằm giữa nước
    contradictory | reversal | hoa lư rộng còn đại la chật hẹp dễ thủ
    correct | paraphrase | hoa lư nhỏ quá, đại la ở giữa lại rộng phẳng dễ mở mang về sau
    wrong | misconception | vì hoa lư bị giặc chiếm
    partial | vague | chỗ đó tốt hơn
    wrong | on_topic | đổi tên là thăng long
    main | typo | vị trí chung tâm dễ phát triển
    wrong | non_answer | e chưa học bài
- question: "Rơ-le trong mạch điện hoạt động như thế nào?"
  answer: "Dòng điện nhỏ chạy qua cuộn dây tạo ra từ trường hút tiếp điểm, nhờ đó đóng hoặc ngắt một mạch khác có dòng điện lớn hơn."
  answers: |
    main | incomplete | nam châm điện hút công tắc để đóng ngắt mạch
    correct | paraphrase | cấp dòng yếu cho cuộn dây thành nam châm kéo tiếp điểm bật tắt mạch công suất lớn
    wrong | sibling | dây chì nóng chảy khi quá tải
    partial | vague | có cuộn dây bên trong
    wrong | sibling | biến điện xoay chiều thành một chiều
    contradictory | negation | phải gạt bằng tay, cuộn dây không hút gì
    main | informal | dùng dòng nhỏ tạo từ điều khiển dòng to
    wrong | echo | hoạt động trong mạch điện
- question: "Nêu hai quyền cơ bản của trẻ em."
  marks: 2
  points: ["quyền sống còn / được nuôi dưỡng", "quyền được bảo vệ", "quyền phát triển / học tập, vui chơi", "quyền tham gia / bày tỏ ý kiến"]
  answers: |
    -++- | informal | ko bị đánh đập và dc đi học
    --+- | repeat | được học, được chơi
    ---- | sibling | bầu cử và kết hôn
    +--+ | paraphrase | có cơm ăn, được nói lên suy nghĩ
    --+x | mixed | được đến trường nhưng không được nêu ý kiến
    ---- | on_topic | phải vâng lời cha mẹ
    ++-- | informal | song con, bao ve
    ---+ | terse | tham gia
- question: "Vì sao phải nhai kĩ khi ăn?"
  answer: "Thức ăn được nghiền nhỏ, tăng diện tích tiếp xúc với enzim nên dễ tiêu hóa hơn."
  answers: |
    main | terse | cho dễ tiêu
    correct | paraphrase | đồ ăn vụn ra ngấm men tiêu hóa nhiều hơn nên tiêu nhanh
    contradictory | antonym | để giảm diện tích tiếp xúc với enzim
    wrong | misconception | nhai tạo ra vitamin
    partial | vague | tốt cho cơ thể
    wrong | on_topic | cho lịch sự
    main | informal | nát ra thì dạ dày đỡ phải làm việc
    wrong | misconception | răng giết hết vi khuẩn
