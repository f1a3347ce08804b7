# Fictional support dialogues, model-written and model-labelled.
- id: self-01
  problem: academic pressure
  situation: "I have a chemistry resit in nine days and I can't make myself open the notes. If I fail again I repeat the year."
  writer: terse
  arc: improves
  turns:
    - seeker: "hey"
      supporter: "Hey. What's on your mind today?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "chem resit in 9 days. havent started"
      supporter: "What happens when you try to start?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "open notes, feel sick, close notes"
      supporter: "So just seeing them is enough to turn your stomach, and you're out before you've read anything."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "fail again and i repeat the year"
      supporter: "That's a scary amount to have riding on one paper. You must feel the whole year looking back at you from page one."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "ya. got 34 last time, needed 40"
      supporter: "Then you already earned most of a pass once. Six marks could be one or two topics, which is a much smaller job than all of chemistry."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "huh. ok so what do i do"
      supporter: "I'd leave the notes shut and get out a past paper. Spend ten minutes marking each question as can do, nearly, or no clue, then begin with the nearlys."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "prob still gonna feel sick"
      supporter: "You might, especially for the first few minutes. Try doing it next to a friend or in the library, where it's a bit harder to bolt."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "flatmates going library at 4. ill go. ty"
      supporter: "You're welcome. Hope there are plenty of nearlys."
      strategy: Others
      extes: Others
      rating: 4

- id: self-02
  problem: academic pressure
  situation: "I'm in the fifth year of my PhD, my funding ends in June, and my supervisor hasn't read the chapters I sent months ago."
  writer: rambling
  arc: stalls
  turns:
    - seeker: "So I'm in year five of what was supposed to be a four year PhD, it's on soil drainage, don't worry nobody else cares either, and my funding stops in June and I sent my supervisor two chapters in November and he has not read them. I know he hasn't because he stopped me by the printer last week and asked when I was going to send him something."
      supporter: "You've waited since November with the money running down, and he didn't even know he had the chapters."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "And I said soon! That's what gets me, I stood there holding my printing and said oh soon, sorry, like I was the one who was late. Then I went back to the office and looked in my sent folder three times to be sure. I haven't written a word since, I just go in every day and move the figures around and eat lunch at eleven."
      supporter: "Have you thought about resending them with a polite reminder? Academics get a lot of email."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "Yes I have thought of sending an email. I've sent four. I sent one with the dates in bold, I sent one at seven in the morning because a postdoc told me that's when he looks, I even left a paper copy in his pigeonhole and it's still in there under a catalogue. Everyone I tell says have you tried reminding him and I honestly can't hear it again."
      supporter: "Sorry, I should have asked first. You've chased him every way you can think of, and it's maddening to keep being treated as if you forgot to try."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "It's fine. It's just that after a while you start thinking maybe he did open it, and read one page, and it was so bad he's blocked it out. The girl who started the same week as me has graduated and has a job at the water authority and a dog. I'm thirty one and my mother still puts money in my account and labels it groceries."
      supporter: "With no feedback at all, it's easy to fill the silence with the worst version. But a man asking when you'll send something probably hasn't read page one, so this tells you very little about the work."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 4
    - seeker: "Logically yes. It doesn't go in though. Is there actually anything a person can do in this situation, like officially, that doesn't blow everything up? Because he writes my reference, and the field is about forty people who all go to the same conference, and I've seen what happened to a guy who complained about his, he sells software now."
      supporter: "Most departments have a graduate coordinator who deals with stalled supervision, and you can ask what stays private before you say anything. Requesting a second reader because of the June deadline is fairly routine and doesn't have to involve a complaint."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "The graduate coordinator is his wife. I'm not joking, it's a very small department. There's a second supervisor on my forms but she moved to Canada in my second year and I doubt she'd know my name. I suppose there's someone at faculty level, there's always someone, but I get tired just thinking about finding out who and explaining it all from the start."
      supporter: "Every door you look at seems to lead back to him. You sound worn right out, too tired even to go looking for another one."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Pretty much. I think I already knew there wasn't an answer and I wanted to say it somewhere that isn't the shared office. I'll go in tomorrow and move the figures around again, and it'll be one day closer to June, and he'll wave at me in the corridor, he's always very friendly, that's almost the worst part of the whole thing."
      supporter: "You haven't been able to say this at work, and tomorrow looks just like today."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3

- id: self-03
  problem: academic pressure
  situation: "My parents took a loan for my engineering entrance coaching and my mock test rank keeps falling."
  writer: plain
  arc: worsens
  turns:
    - seeker: "I am preparing for JEE, second attempt. Today the mock result came and my rank has dropped again."
      supporter: "I'm sorry, that's a hard thing to see on a second attempt. How have you been since the result came?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Just sitting in the hostel room. Papa will call at 9 and first thing he will ask is the marks."
      supporter: "Try not to stress so much. It's only a practice test, and marks aren't everything in life."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "For you maybe. He has taken a loan of three lakhs for this coaching. He drives an auto."
      supporter: "So your father has borrowed money to pay for the coaching."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "Yes. And he tells all his passengers his daughter is going to IIT. I am studying 13 hours daily and still going down."
      supporter: "A good timetable can make a big difference. Try working in 25 minute blocks and keeping your phone in another room."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 2
    - seeker: "I have a keypad phone only. You also think I am wasting time. Sir said the same in front of the whole batch."
      supporter: "I was wrong to assume that, and I'm sorry. Working thirteen hours a day and then being called lazy in front of everyone must have been humiliating."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "If I am working and still not getting marks then it means I don't have the brain. That is worse."
      supporter: "Maybe engineering just isn't your passion. You could tell your parents you'd like to follow your own dreams."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "It was my dream. I am the one who begged them for one more year. Now I am feeling that even you can see I will not clear it."
      supporter: "I can't see that, and I had no grounds for what I said. Wanting this so much and asking for another try took courage."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 3
    - seeker: "Leave it. It is almost 9. I will tell him the result has not come. I was feeling less bad before this chat."
      supporter: "I'm sorry I added to a hard day. I hope there's someone in the hostel you can sit with after the call."
      strategy: Others
      extes: Others
      rating: 3

- id: self-04
  problem: academic pressure
  situation: "I went back to school for nursing at 44 and just failed a pharmacology test. I'm afraid I'm too old to keep up."
  writer: plain
  arc: improves
  turns:
    - seeker: "I got a 68 on my pharmacology test and we need a 77 average to stay in the program. I'm 44 and I think I made a mistake going back."
      supporter: "That's a frightening number to get with your place on the line. How much of the course is still to come?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Two more tests and the final. I got an 80 on the first one. The kids in my class look at a slide once and they've got it."
      supporter: "One decent score, one bad one, and now you're watching the younger students and wondering if you belong there."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "One of them thought I was the instructor the first day. I laughed but I think about it a lot."
      supporter: "I went back for accounting at 39, and a classmate asked whose mom I was. I failed my first midterm too, and I remember how much older I felt walking out of that room."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "That's exactly it. I felt about 90. My memory just isn't what it was."
      supporter: "When in the day do you get to study?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "After my shift at the nursing home and after the boys are in bed. So 10 to 1 or so. Up at 5:30."
      supporter: "You're learning drug names on four and a half hours of sleep, after a shift and an evening of parenting. Sleep is when a lot of new learning gets stored, so a 20 year old would struggle on that schedule too."
      strategy: Information
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "I hadn't thought of it that way. I figured it was age."
      supporter: "It's important to make time for yourself. Maybe take a few evenings off each week for a bath or some yoga."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "I don't have a few evenings. I need to pass. What should I do different? Right now I recopy my notes."
      supporter: "Fair enough. I'd swap the recopying for practice questions, one drug class at a time, since testing yourself tends to stick better. Try ninety minutes of that and give the rest back to sleep."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "There's a question bank that came with the book. And she does let us come in and go over our tests, I was too embarrassed."
      supporter: "Going over it with her would show you where the points went. Shall we pick a day that fits around your shifts?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "I'm off Thursday. I did the math just now and I'm at 74, so it's not as far as I thought."
      supporter: "Three points short with three exams to go leaves real room. And you got that 80 while you were this tired."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 5
    - seeker: "Still nervous but I'm not quitting tonight. Thank you."
      supporter: "I'm glad to hear it. Good luck on Thursday."
      strategy: Others
      extes: Others
      rating: 4

- id: self-05
  problem: academic pressure
  situation: "I have three overdue essays and I've been avoiding my university email for weeks."
  writer: terse
  arc: relapses
  turns:
    - seeker: "3 essays overdue lol 💀"
      supporter: "Oof, three. How long have they been hanging over you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "like a month. stopped going in too"
      supporter: "So the essays slipped, and then showing up got hard as well."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "cant look at my tutor"
      supporter: "You're embarrassed, and I'd guess it gets a little heavier each day you stay away."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "yh. who even does this"
      supporter: "Loads of students do. Missing one deadline and then hiding is something tutors see every term."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "ok that helps a bit actually"
      supporter: "Good. What subject are the essays in?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "history. can i even fix it tho"
      supporter: "Often, yes. Most universities have a process for late work when someone's been struggling, though the rules vary. It usually starts with a short message to your tutor."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "what do i say"
      supporter: "You could try: 'I've fallen behind and have been too embarrassed to get in touch. Could we meet this week about my options?' Change anything that doesn't sound like you."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "oh thats easy. doing it now 🙂"
      supporter: "Good for you. That's a brave step after a month of dreading it."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "theres an email. attendance panel. monday. omg"
      supporter: "What a fright, right when you'd got your nerve up. Let your breath out slowly a couple of times, and leave the rest of the inbox for now."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "theyre kicking me out. shouldnt have looked"
      supporter: "I don't know what they'll decide, but these meetings are often about finding out what went wrong. Student union advisers help people prepare for them and can usually come along."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "cant. shut the laptop. feel sick"
      supporter: "You're scared, and it's too much to take in all at once. I'm sorry that's what was waiting when you finally looked."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 3

- id: self-06
  problem: academic pressure
  situation: "I defend my bachelor's project tomorrow morning, in English, and I'm panicking that I'll go blank."
  writer: rambling
  arc: improves
  turns:
    - seeker: "Sorry for my English, tomorrow at 9 I have the defence of my final project and it must be in English because one professor is from Netherlands, and I have practised eleven times today and every time is worse, the last time I forgot the word bridge. My project is about a bridge. My heart is going very fast and my hands are cold and I already ironed the shirt two times."
      supporter: "Your English is clear, and that's a lot of fear to be alone with. Before anything else, try sitting down and breathing out slowly, longer than you breathe in, about five times."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "Ok I did it, I did seven. A little better in the hands. The thing is the slides I know, more or less, but after come the questions and I imagine he asks something and I don't understand the accent and I am standing there with the mouth open, and my parents will be in the room, they are coming five hours by bus, my grandmother also, nobody in the family has seen a university from inside."
      supporter: "What scares you most is that silence after a question, with the people you most want to make proud sitting right there."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes exactly this. They don't even speak English so they will only look at my face to know if it is going well. So what do I do if it happens, if I really don't understand him? Is it permitted to ask again or they take points for this? My friend Tiago says never show weakness but Tiago has not defended yet, he only has opinions."
      supporter: "Asking again is completely normal at a defence, and native speakers do it too. Write one sentence on a card, such as 'Could you say that another way, please?', and take a sip of water when you need time to think."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I am writing it now on the back of my notes. It's funny, when my orientador asks me things in his office I always have an answer, even last month he said the load calculations were wrong and I showed him that no, they were right, and he said hm, which for him is a lot. But tonight it's like the head is empty, I don't know why it gets worse with more practice."
      supporter: "After eleven runs, anyone's head would be tired. You've already defended this work once, against someone who knows it well, and you were right."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "It's true, I didn't count that as defending. I was thinking to do three or four more times before sleeping but maybe this is stupid. Also I notice now I did not have dinner, only coffee, four coffees, my housemate left rice and beans for me in the pan and knocked on the door and I shouted at her that I was in the middle of slide six."
      supporter: "I'd stop rehearsing and go eat the rice and beans, with no more coffee. Four cups on an empty stomach could be part of why your heart is racing, and some company might help too."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4
    - seeker: "Yes, and I must say sorry to her. I am still nervous, I think I will be nervous until it finishes, but now it is a normal size of nervous. I will eat and put the card in the pocket of the shirt and send a message to my mother to know if the bus left. Thank you very much for the patience with me."
      supporter: "It was a pleasure. Enjoy your dinner, and I hope you get a good photo with your grandmother tomorrow."
      strategy: Others
      extes: Others
      rating: 5

- id: self-07
  problem: academic pressure
  situation: "My scholarship abroad depends on an average I'm not reaching, and everyone at home believes I am doing well."
  writer: plain
  arc: stalls
  turns:
    - seeker: "Good evening. I hope I am not disturbing. It is only a small matter."
      supporter: "Good evening, you're not disturbing at all. Small or large, you're welcome to tell me."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "Thank you. I came from Ghana on a scholarship for my masters. I must keep an average of 65 and presently I have 58."
      supporter: "That doesn't seem small to me. What happens if it stays below 65?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "They will review the award in May. Without it I cannot pay the fees. At home I was always first in class."
      supporter: "Then I'm sure you'll be first again! Hard work always pays off in the end."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "Thank you, that is kind. It is what my church people also say. I have been working hard since September."
      supporter: "You have, and I answered too lightly. It must be bewildering to put in the effort that always worked before and see it come back as 58."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Yes. They write 'too descriptive' on every paper. Please, what does it mean exactly?"
      supporter: "Usually it means you've reported what the authors say, and the marker also wants your judgement of whose evidence is stronger and why. Many students meet this when they change systems, and university writing centres teach it."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I see. I did apply to the writing centre but the first appointment is after my next two deadlines."
      supporter: "You could bring one marked paragraph to your lecturer's office hour and ask how they would improve it."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "I will consider it. But she is on the scholarship committee and I would not like to draw her attention to me."
      supporter: "So asking her for help feels like a risk too. Is there anyone who knows how things really stand?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "No one. My town held a send-off for me with canopies. When they call I say all is well."
      supporter: "That's lonely, having so many people proud of you and not one you can tell you're afraid."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "It is so. Well, the matter remains as it is, and I have reading to do. Thank you for your time."
      supporter: "Thank you for trusting me with it. You're welcome back any evening, with a paragraph or just to talk."
      strategy: Others
      extes: Others
      rating: 4

- id: self-08
  problem: low self-esteem
  situation: "I saw the photos from my friend's birthday and I can't stand how I look next to everyone else."
  writer: terse
  arc: stalls
  turns:
    - seeker: "im the ugly friend"
      supporter: "That's a painful thing to believe about yourself. Did something bring it on today?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "bday pics. been zooming in for hours"
      supporter: "Everyone is beautiful in their own way, and it's what's inside that counts."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 1
    - seeker: "thats what ppl say to ugly ppl"
      supporter: "You're right to brush that off, it was a slogan. You've spent hours with those pictures and you're feeling awful."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "it was a good night too"
      supporter: "You had fun while you were there, and now the photos have spoiled it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "ya like i looked like THAT all night"
      supporter: "Nobody there saw you frozen and zoomed in. They had you moving and talking, and most of them are probably checking only their own faces in those shots."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "maybe. always felt like this tho"
      supporter: "Then tonight has pressed on something that's been sore for years. I wouldn't expect a few words from me to shift it."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "nope. still looking at them"
      supporter: "Maybe mute that chat until morning, just to give yourself a rest from being inspected. You don't have to like the pictures to put them down."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 3

- id: self-09
  problem: low self-esteem
  situation: "I've been offered the foreman's job and I want to turn it down because I've always thought of myself as thick."
  writer: plain
  arc: improves
  turns:
    - seeker: "Been offered foreman at the yard. Wife is over the moon. I am going to turn it down and I dont know how to tell her."
      supporter: "What's making you want to say no?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Im thick. Left school at 16 with nothing. Im 56 now and got away with it this long by keeping my head down."
      supporter: "So to you the last forty years were getting away with it, and this job is where you'd be found out."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Thats it. Theres reports and emails. Takes me ten minutes to write a birthday card. Teacher used to read my spelling out for the class to laugh at."
      supporter: "That was a cruel thing to do to a boy. No wonder you dread other people seeing your writing."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 5
    - seeker: "Long time ago. Daft to still think about it."
      supporter: "Early experiences can shape our core beliefs and create a strong inner critic that follows us into adulthood."
      strategy: Information
      extes: Share Information
      rating: 2
    - seeker: "You have lost me there."
      supporter: "Sorry, that was waffle. Did your boss say why he picked you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Said the lads come to me anyway. And I can look at a load and tell you if it will go on the wagon. Ive trained most of them."
      supporter: "Judging a load by eye and teaching a yard full of men both take brains. That teacher only ever looked at your spelling, and your boss has watched you work for years."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Maybe so. Doesnt write the reports though. Is there anything for that or is it too late at my age."
      supporter: "It's not too late. Most phones and computers will type what you say and read emails aloud, and there are adult English classes, often free, with people your age in them."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "Granddaughter talks into hers all day. Never thought of it for work. I have till Friday to answer."
      supporter: "Before Friday, you could ask to see one of these reports and try speaking one into the phone. It might also help to tell your wife what you've told me."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "She probably knows. She has done all the forms for 30 years and never said a word. Not saying yes but I will have a look. Ta."
      supporter: "She sounds a good one to have on your side. All the best, whichever way you go."
      strategy: Others
      extes: Others
      rating: 4

- id: self-10
  problem: low self-esteem
  situation: "Two years after my divorce I still hear my ex-husband's criticism in everything I do, even at the choir I joined."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "I joined a choir in September, just a community one in the Methodist hall, no auditions or I'd never have gone, and last night the woman who runs it asked if I'd sing four lines on my own at the spring concert and I said I'd think about it and then cried in the car park. I'm fifty two. It's four lines. I don't know what's the matter with me, most people would be pleased."
      supporter: "Four lines can be a lot when everyone's looking. What was going through your mind in the car park?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Martin, mostly, that's my ex husband. He never shouted or anything, he just had this little wince he did, when I sang in the kitchen or told a story at dinner or wore something with a pattern, and afterwards he'd say I'm only telling you because other people won't. Twenty three years of that. He's been gone two years and lives in Portugal and I still check my own face for it in shop windows."
      supporter: "Being winced at for twenty three years would wear down anyone's confidence. It hurts that he's gone and you still can't enjoy a compliment in peace."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 5
    - seeker: "That's it, I can't, I went straight to thinking she must feel sorry for me, or it's everybody's turn and she's got down to me. Although there are forty of us and only three solos so that doesn't really add up. And she's not a soft woman, she stopped the tenors last week and told them they sounded like a drain, she was a head of music for years."
      supporter: "A woman who tells the tenors they sound like a drain probably doesn't hand out solos from pity. She's listened to you since September and wants to hear more."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Ha, no, she doesn't do pity. Do you know, I did use to be quite good, I was Nancy in Oliver at school and my dad went all three nights. I'd forgotten that until just now. I feel a bit fizzy actually. Maybe I could do it, it's only the second verse and the piano's playing the tune underneath so you can't go very far wrong."
      supporter: "That love of singing lasted through all of it, and you're the one who walked it into that hall. It's lovely to hear you fizzy."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "I might text her tonight before I lose my nerve. I've been humming it the whole time we've been talking, the cat's left the room but she does that anyway. I've even thought what I'd wear, there's a green dress with big leaves on it I bought in a sale last summer and it's still got the tag on because I never had anywhere to go in it."
      supporter: "Why not record yourself singing it right now and play it back? Then you'll have proof of how good you are."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "Well I did and I wish I hadn't. Oh it's awful. It's thin and wobbly and I sound about eighty, and you can hear me trying, that's the worst bit, you can hear that I think it's nice. I actually did the wince. I did his exact face, in my own kitchen. And there I was five minutes ago going on about a dress like a silly woman."
      supporter: "I'm sorry, I pushed you into a test just as you were starting to enjoy it. Now you feel foolish for having hoped, and that stings more than the recording."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It's not your fault, it's only what I sound like. But that's what frightens me, that he was right all along and he really was the only one honest enough to say, and everybody else has just been being nice for years. I keep thinking of all those people on the plastic chairs looking at their programmes so they don't have to look at me."
      supporter: "Most people dislike their recorded voice, because it's missing the warmth they hear through their own skull. Your choir leader already knows how you sound from the outside, and that's the voice she chose."
      strategy: Information
      extes: Normalize Experiences
      rating: 4
    - seeker: "I expect that's true for most people. I don't think I'll text her though, or I'll say I've got a thing with my throat, and she can give it to Pauline who'd love it. I might miss next week as well, just till it's been handed out. I feel very flat now and I think I'll go up to bed. Thank you for listening to all that."
      supporter: "You're welcome, and she doesn't need an answer tonight. I hope you keep your seat in that choir, solo or no solo. Goodnight."
      strategy: Others
      extes: Others
      rating: 4

- id: self-11
  problem: low self-esteem
  situation: "I'm 24 and I don't think I'm good at anything or interesting to anyone."
  writer: terse
  arc: worsens
  turns:
    - seeker: "im not good at anything"
      supporter: "That can't be true! Everybody has a special talent."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 2
    - seeker: "ok whats mine then"
      supporter: "I don't know you well enough to say, and I spoke too fast. What got you thinking about this?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "work icebreaker. fun fact. had nothing"
      supporter: "Try writing down five things you love about yourself and reading them in the mirror each morning."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 1
    - seeker: "couldnt think of 1 and u want 5"
      supporter: "Confidence is a choice. If you keep being this negative about yourself, other people will pick up on it."
      strategy: Information
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "great so boring AND its my fault"
      supporter: "That was unfair of me. You went blank in front of your coworkers and felt small, and I've made you feel smaller."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 3
    - seeker: "yep. worse now. bye"
      supporter: "I'm sorry. You deserved a better hearing than I gave you, and I hope you get one from someone who knows you."
      strategy: Others
      extes: Others
      rating: 3

- id: self-12
  problem: low self-esteem
  situation: "I stutter, and I've come to believe people only put up with me. Now my brother wants me to speak at his wedding."
  writer: plain
  arc: improves
  turns:
    - seeker: "Not sure this is the kind of thing you're for."
      supporter: "Try me. It doesn't have to be a crisis or come out in order."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "My brother asked me to be best man. I stutter. My first thought was that he should have picked someone better."
      supporter: "Better at the speech, or better in some bigger way?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Bigger I guess. I feel like people put up with me. I can see them waiting for me to finish."
      supporter: "It's tiring and lonely to watch faces that closely, always feeling you're costing people something."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I mostly stay quiet. I order food I don't want because it's easier to say."
      supporter: "Have you tried slowing down and taking a deep breath before you speak?"
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 1
    - seeker: "I'm 29. I had eight years of speech therapy. Please don't give me tips on talking."
      supporter: "Understood, and I'm sorry. You know your speech far better than I do, and you don't need to sound any different to be worth listening to."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "Ok. It's just that everybody says that one."
      supporter: "I bet they do. What's it like talking with your brother?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Easy. He never finishes my sentences. He calls me on his drive home most days and we talk for like 40 minutes."
      supporter: "He could spend that drive on anyone, or the radio, and he keeps choosing you. That's a lot more than putting up with someone."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I never thought about him choosing it. He's family though. The other 120 people aren't."
      supporter: "So you can believe it of him, maybe, but a whole room of strangers is another matter."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Right. And I always block on M. Her name is Maria. I don't want to wreck their day."
      supporter: "You care a lot about getting this right for them. He's heard you stutter all your life, so he knew how it might sound when he asked, and he wanted it from you."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "That got me a little. What would you do, just say yes?"
      supporter: "I'd tell him on one of those calls that you're honored and scared, and work out the rest together. A one minute toast counts, and so does standing beside him with no speech at all."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I do have a good story about him and a canoe. I'd kind of hate for someone else to tell it."
      supporter: "There are also groups for people who stutter where many have given wedding speeches."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "Maybe later. I'll start with him. Thanks, this was better than I expected."
      supporter: "Thanks for sticking with me. I hope the canoe story gets its audience."
      strategy: Others
      extes: Others
      rating: 5

- id: self-13
  problem: low self-esteem
  situation: "I've just come home from a family dinner and, next to my sisters, I feel like the one who didn't turn into anything."
  writer: rambling
  arc: worsens
  turns:
    - seeker: "Just got back from my dad's 70th and I'm sitting on the bed with my shoes still on. He did a speech, and he went through us girls one by one, Mei the surgeon, Lin with her company and the twins, and then he got to me and there was this gap and he said and Jo, who always helps with the chairs. Everybody went aww. I'm 38, I work on the front desk at a dental clinic."
      supporter: "Oh, that hurts. You had to sit through that gap and then keep smiling while the room went aww."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "And then I did the chairs! I actually stayed and stacked them. And I don't want advice by the way, I don't want to hear about evening courses, Lin sends me links to those already. I only want to say it to somebody. He wasn't being nasty, that's the thing, I could see him really searching for something and that was what he found."
      supporter: "No advice, then. What stays with you is that he was trying his best and still came up with so little."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes, because if he was nasty I could be angry. I was trying on the train to think what I would have put, if I had to write my own bit, and I went through every year since school and I couldn't do any better than he did. I started two diplomas. I had a boyfriend for six years who married the next person in eleven months. I keep my flat quite clean."
      supporter: "What would you have loved to hear him say?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I don't know. That I'm funny or something, or that I drove him to every one of his eye appointments last year, nine of them, and we had noodles after and I thought we were getting close. Oh, I wish you hadn't asked that actually. Because I really did think that was our thing, I used to look forward to it, and it didn't even come into his head."
      supporter: "Those afternoons meant a great deal to you, and you thought he'd been keeping them too. I'm sorry, that's a deeper hurt than the one you came in with."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "It is. I'm properly crying now. I was probably just the one who was free, wasn't I, the other two have real jobs so send Jo, and there I was thinking he liked my company. I've been doing that my whole life I think, being handy and mistaking it for being liked, I do it at work too, I do it with my friends, I'm always the one who minds the bags."
      supporter: "I can't know what he feels, but speeches tend to grab job titles and miss a lot. He stayed for noodles with you nine times, and one clumsy line doesn't undo that."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "He had drops in his eyes, he couldn't exactly leave. Sorry, I know you're trying. And now Mei's put the video in the family chat so it's there forever, and my aunties are all sending hearts, and one of them has sent a little picture of a chair. She thinks it's a sweet joke. That's going to be my name now, I can see it, every New Year until I'm old."
      supporter: "You've no need to apologise. The worst moment of your night is being passed round as something cute, and nobody in that chat knows you're crying."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I sent a laughing face back. Of course I did. I honestly thought I'd type this out and feel lighter and instead I've dug down and found a whole lot more of it, I feel about ten times smaller than I did on the train. My friend Bea asked how the party went and I haven't even opened it because I can't face making it into a funny story."
      supporter: "You don't owe Bea or anyone the funny version. You're allowed to be plainly hurt by this, and it doesn't make you petty or small."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4

- id: self-14
  problem: low self-esteem
  situation: "I'm three weeks into a cafe job and I feel so useless that I apologise for everything."
  writer: terse
  arc: improves
  turns:
    - seeker: "sorry if this is dumb"
      supporter: "It doesn't have to be clever or important. If it's bothering you, it belongs here."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "new cafe job. im useless"
      supporter: "How new, and what's been going wrong?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "3 wks. slow. mixed up 2 orders"
      supporter: "Three weeks in, nearly everyone is slow and mixing up orders. The quick people around you have had months of practice."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "coworker said stop saying sorry so much"
      supporter: "So your coworker has noticed that you apologise a lot."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "ya and i said sorry 😭"
      supporter: "Oh no, and then you had that to feel bad about too. It's exhausting to go through a whole shift feeling like you're in the way."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "always feel in the way tbh. everywhere"
      supporter: "That's an old feeling, then, and the new job has turned it up. How did she sound when she said it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "nice i guess. gave me a muffin"
      supporter: "That could well have been her way of saying you're doing fine and you're welcome there. People don't usually bring muffins to someone they want gone."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "lol true. how do i stop tho"
      supporter: "Pick just one spot and swap in a thank you, like 'thanks for waiting' when you hand over a drink. Plenty of sorrys will still slip out, and you can let those go."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "ok. thanks for waiting while i typed 🙂"
      supporter: "Nicely done, and you're very welcome. Have a good next shift."
      strategy: Others
      extes: Others
      rating: 5

- id: self-15
  problem: guilt or shame
  situation: "I promised my mother I would never put her in a home, and three weeks ago I moved her into memory care."
  writer: rambling
  arc: improves
  turns:
    - seeker: "I put my mama in memory care three weeks ago Tuesday and I promised her I never would. I mean I looked her in the eye, this was back in 2011 after we'd been to see my aunt in one of those places, and she said Denise don't you ever, and I said Mama I won't. And I did it. I told her we were going to lunch and I had her suitcase in the trunk."
      supporter: "You've been carrying that drive around for three weeks, and it's breaking your heart. You meant that promise when you made it."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I did mean it. We don't do that in my family, we keep our people at home, my grandmother died in the front room with everybody around her. And the ladies at church keep asking how's your mother in that voice. My brother's got plenty to say about it too, from Arizona, where he's been the whole time, he came once and stayed at a hotel."
      supporter: "What had things been like at home before you decided?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Well I had her six years. The last one I slept in the hall on a cot so I'd hear the door, and then in January I didn't hear it, and a man delivering papers found her out by the highway in her nightgown at four in the morning. It was 28 degrees. And I'm 66 myself with a bad hip, I couldn't lift her out of the tub anymore, we both sat there and cried one time."
      supporter: "Six years, and the last one on a cot in the hall. You kept her home as long as one person could, and you moved her when home stopped being safe."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "That's what the doctor said. But I'll tell you the part I haven't told anybody, the first night she was gone I slept eleven hours and I woke up and I felt wonderful. I made biscuits. I sat on the porch and ate them and I was happy, with my own mother sitting up in that place not knowing where she was. Now what kind of daughter is that."
      supporter: "One who hadn't had a full night's sleep in a year. A great many caregivers feel that relief and then feel terrible about it, and they love their people as much as ever."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "Lord, I hope so. It helps some to hear I'm not the only one, you don't hear people say it out loud. It's the promise I can't get around though. I was raised that your word is your word and it doesn't matter if it gets hard, that's the whole point of giving it, and she's the very one who raised me that way."
      supporter: "You just need to forgive yourself and let it go. Guilt doesn't help anybody."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "Well if I knew how to let it go I wouldn't be on here at this hour talking to a computer. I can't just set it down. She was so scared that day at my aunt's, it smelled bad and Aunt Ruby was parked in a hallway in somebody else's sweater and nobody had been to see her since Easter, and Mama held my arm all the way to the car."
      supporter: "No, you can't, and that was glib of me. I wonder if part of what she was asking that day was never to be left and forgotten like Ruby. That part you can still keep."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I had to get up and get a tissue. I go every day, I do her hair, I sewed her name in every last thing she owns. She is not in anybody else's sweater. But what do I say when she asks to go home? She does it every time about four o'clock and I just stand there like a fool and then I cry the whole way back."
      supporter: "People with dementia often ask for home when they're unsettled, especially late in the day. You could take her hand and say, 'You miss home, tell me about it,' and ask the staff whether mornings are an easier time to visit."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "You know she used to ask to go home when she was at my house, too, I'd clean forgot that. I believe she means the farm. I'll try going in the morning and I might carry her some of those biscuits. I don't expect I'll ever feel right about it but I feel like I can breathe a little. Thank you, honey, or whatever I ought to call you."
      supporter: "Honey will do fine. I hope the two of you enjoy those biscuits, Denise."
      strategy: Others
      extes: Others
      rating: 5

- id: self-16
  problem: guilt or shame
  situation: "I left the gate open and our dog got out and was killed by a car."
  writer: terse
  arc: stalls
  turns:
    - seeker: "my dog died and its my fault"
      supporter: "I'm so sorry. Do you want to tell me what happened?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "left the gate open. car. saturday"
      supporter: "That's so sudden, and only days ago. You're missing your dog and blaming yourself all at once."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "dont say it wasnt my fault"
      supporter: "I won't argue with you. You can say it as it feels, and I don't think any less of you."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "had shopping. thought id go back"
      supporter: "Your hands were full, and you meant to shut it in a minute."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "2 seconds it wouldve taken"
      supporter: "Some people find it helps to plant a tree or make a photo album in their pet's memory."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "dont want ideas"
      supporter: "Okay, no more ideas. What was your dog's name?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "benny. he trusted me"
      supporter: "You loved being the one who kept Benny safe. That's why those two seconds hurt so terribly."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "doesnt change anything"
      supporter: "No, it doesn't. You want him back, and nothing anyone says comes close to that."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4

- id: self-17
  problem: guilt or shame
  situation: "I screamed at my six-year-old this morning and she flinched. I swore I'd never be like my own father."
  writer: plain
  arc: relapses
  turns:
    - seeker: "I screamed at my daughter this morning over a pair of shoes. She's six. I've felt sick all day."
      supporter: "It's stayed with you for hours. Which moment do you keep going back to?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "She flinched. I've never hit her and I never would. But I used to flinch like that at my dad."
      supporter: "You know just how that flinch feels from the inside, so seeing it on her was horrifying."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Yes. It's the third time since their mum went on nights. I do all the mornings with her and the baby now."
      supporter: "So the mornings have become harder since your partner's shifts changed."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "That's no excuse. Have I damaged her? Be honest."
      supporter: "Being screamed at is frightening, and it matters if it keeps happening. But a few bad mornings in a loving home aren't likely to do lasting harm, especially when the parent comes back and puts it right."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "My dad never once said sorry. I don't actually know how you do it with a kid."
      supporter: "Get down to her height and keep it short: 'I shouted and that was scary. It wasn't your fault, and I'm sorry.' Then let her say whatever she wants back."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I can do that. That's a relief actually, having something to do. She's just in the other room."
      supporter: "Then she's about to get something you never did. Take all the time you need with her."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 5
    - seeker: "I did it. She said it's ok daddy, I'll be faster so you don't get the face. She has a name for it. The face."
      supporter: "Kids say the funniest things! The main thing is she's forgiven you."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "It isn't funny. She's been watching my face and planning round it. That's exactly what I did. I'm him."
      supporter: "You're right, it isn't, and I'm sorry. You went in hoping to mend it and learned she's been more worried than you knew, and that's crushing."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "I feel as bad as I did this morning. And I've got to do it all again at 7 tomorrow."
      supporter: "For tomorrow, tell her your temper is your job and she doesn't have to be faster. If you feel it rising, put the baby somewhere safe and step out for a minute, even if it makes you late."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "I said I'd stay calm the last two times. I don't trust myself to."
      supporter: "Then don't rest it all on willpower. I'd tell her mum what she said before the next shift, and ask your GP or health visitor about help with anger, which plenty of parents do."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: self-18
  problem: guilt or shame
  situation: "I told coworkers a secret my best friend trusted me with, and it got back to her."
  writer: plain
  arc: worsens
  turns:
    - seeker: "I did something really low to my best friend and I can't stop thinking about it."
      supporter: "You can tell me as much or as little as you like. What happened?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "She told me her husband went bankrupt and they might lose the house. I told three people at work drinks. One of them knows her sister."
      supporter: "Why would you share something like that when she had told you in confidence?"
      strategy: Question
      extes: Clarification
      rating: 1
    - seeker: "I don't know. Nobody was talking to me and then they were all listening. I know how pathetic that is."
      supporter: "You felt left out, and for a minute you weren't. That's a very human reason, and it's a hard one to admit."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "She sent one text. It said 'I only told you.' That was four days ago."
      supporter: "Trust is the foundation of any friendship, and once it's broken it may never come back. It's important to consider how our words affect others."
      strategy: Information
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "I know that. It's all I have been considering. So you think she's gone for good."
      supporter: "I can't know that, and I shouldn't have lectured you. Four days of silence is too soon to tell, and some friendships do recover from things like this."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 3
    - seeker: "It's been 19 years. She was with me when I had my son. And she's losing her house with nobody to talk to now because of me."
      supporter: "You could join a club or a class so that you have other friends to lean on."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "I don't want other friends. I came here feeling like I did a rotten thing and now I feel like a rotten person. I'm going."
      supporter: "I'm sorry, I missed that you were worrying about her. One bad evening isn't the whole of nineteen years, and I hope you get the chance to tell her you're sorry."
      strategy: Others
      extes: Others
      rating: 3

- id: self-19
  problem: guilt or shame
  situation: "I've been taking money when I do my grandmother's shopping. She doesn't know and I can't look at her."
  writer: terse
  arc: improves
  turns:
    - seeker: "can i say something bad i did"
      supporter: "Yes, you can. Go at your own pace."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "been keeping my nans change from shopping"
      supporter: "That can't have been easy to type. How long has it been going on?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "since summer. like 140 quid. stopped now"
      supporter: "What made you stop?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "she called me her good lad"
      supporter: "Ouch. She was being loving, and it made you feel sick with shame."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "im scum"
      supporter: "Taking it was wrong, and you know that. You also stopped without being caught, because you care about her, so scum doesn't fit what I'm seeing."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "havent been round in 2 wks"
      supporter: "Avoiding someone is a common reaction to feeling guilty."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "ok but what do i do"
      supporter: "I'd go round, tell her, and start paying it back, because she's probably missing you more than the money. If she's short for food or bills, that bit needs sorting first."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "shes not short. could do 20 a week"
      supporter: "That clears it in seven weeks. How about bringing the first twenty when you tell her, and giving her the receipts from now on?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "what if she hates me"
      supporter: "She may be hurt, and it could take her a while. But she'd be hearing it from you, with money in your hand, and that gives trust a fair chance to grow back."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "paid friday. ill go then. cheers"
      supporter: "No problem. I hope Friday goes gently for you both."
      strategy: Others
      extes: Others
      rating: 4

- id: self-20
  problem: guilt or shame
  situation: "I work abroad and I put off flying home when my father was ill. He died before I got there."
  writer: rambling
  arc: stalls
  turns:
    - seeker: "Tomorrow is one year since my Tatay died and I was not there. I work in Dubai as a hotel housekeeper, twelve years already, and when my sister called that he was in the hospital again I checked the ticket and it was so expensive because of December, and I said I will come in January when it is cheaper. He died on the 19th. I saved about four hundred dollars. I always think of that number."
      supporter: "I'm so sorry about your Tatay. That number has been hurting you for a whole year, and tonight it must be very close."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Yes every day, when I am making the beds I am computing it. He was in the hospital three times before and every time he came home and was feeding his chickens the next week, so I thought it is the same. And the money was for his medicine also, everything I earn goes there, the roof, my nephew's school. But still I am the one who said January."
      supporter: "Three times he had come home, so you expected a fourth, and you were saving that money for his care. You chose without knowing the one thing you know now."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 4
    - seeker: "The priest told me the same and my sister also. I understand it, I can even explain it to another person, if my roommate did this I would say it is not your sin. But my sister said on the last night he kept looking at the door. She did not say it to hurt me, it just came out at the funeral when we were washing plates. Nobody can explain away the door."
      supporter: "I'm sure he's at peace now and wouldn't want you to be sad."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "Yes, thank you, everybody says he is at peace. I believe it also. But that is now, and I am talking about that night, when he was not yet at peace and he was waiting for me and I was here folding towels into a swan for some guest. It is okay, it is hard to understand, I usually don't bring it up because people want me to be finished with it."
      supporter: "I hurried you, and I'm sorry. It's that one night you grieve for, him watching the door and you so far away, and you don't have to be finished with it."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 5
    - seeker: "Thank you. Tomorrow at home they will have the babang luksa, it is when the family ends the mourning and can wear colours again, there will be a mass and pancit and all the neighbours. I paid for it. They will put me on the video call on top of the cabinet. And everyone will take off the black and I think I have no right, so I will just keep mine."
      supporter: "Your family is ready to end the mourning, and you feel you haven't earned that. Does your sister know this is how it is for you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "No, she would blame herself for telling me about the door and then there are two of us. Maybe someday when I am home in person. For now I think it will stay the same, I did not really expect it to change, I only did not want to be alone with it tonight. I have duty at six so I will sleep now. Thank you and God bless."
      supporter: "Thank you for telling me about him and his chickens. I hope you get some rest, and that someone can sit beside you for the call tomorrow."
      strategy: Others
      extes: Others
      rating: 4

- id: self-21
  problem: guilt or shame
  situation: "My son is being picked on at school, and it has brought back how I bullied a girl when I was thirteen."
  writer: plain
  arc: improves
  turns:
    - seeker: "My son is getting picked on at school. Everyone is being so nice to me about it and I feel like a fraud, because I was a bully."
      supporter: "So each bit of sympathy reminds you that you were once on the other side of this."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. A girl called Anneke, when we were 13. I started a thing where everyone held their nose when she came in. It went on for a year."
      supporter: "Well, kids can be mean, and it was a long time ago. She's probably forgotten all about it."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 1
    - seeker: "She changed schools. She has not forgotten. I see what it does now, I see it every night at my own table."
      supporter: "You're right, I made it smaller than it was. Through your son you're seeing what her evenings may have been like, and you're deeply ashamed."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 5
    - seeker: "Part of me thinks this is my punishment and he's the one paying."
      supporter: "What's happening to him comes from children who've never heard of Anneke. You have something real to regret, but you didn't cause this."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I suppose I know that. It's good to see it written. I found her online last week, she's a vet."
      supporter: "How did you find her?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "Just searched. Should I write to her? Or is that selfish?"
      supporter: "Some people value an apology years later and some would rather be left alone, so write it only if you can accept silence. I'd send one short private message that names what you did, says she never deserved it, and asks for nothing."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "My draft is two pages and mostly about my son and my parents' divorce."
      supporter: "Those pages might be for you, or for someone close to you. For her version, try keeping only the sentences that are about her, then leave it a week before deciding."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "That leaves about four lines. They're the true ones though. I could show the rest to my husband, he doesn't know."
      supporter: "It takes honesty to cut the explanations and keep those four. You're treating her with a care you didn't have at thirteen."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "I still feel bad, but it's a cleaner sort of bad. And I have the meeting with his teacher on Monday, so I need my head for that."
      supporter: "Some regret may stay, and you can stand up for him all the same. He has a parent who won't let anyone call it just teasing."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4

- id: self-22
  problem: addiction and habits
  situation: "I lost my rent money betting on my phone and I keep thinking I can win it back."
  writer: terse
  arc: relapses
  turns:
    - seeker: "u there"
      supporter: "Yes, I'm here. What's happened?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "lost the rent on the footy"
      supporter: "That's a sickening feeling. Was it tonight?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "yeh 900. not the first time"
      supporter: "Gambling is designed so the house always wins. You should never bet money you can't afford to lose."
      strategy: Information
      extes: Share Information
      rating: 1
    - seeker: "wow thanks never heard that"
      supporter: "I earned that. You know it all already, and right now you're scared and furious with yourself."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "got 200 left. could win it back"
      supporter: "So the last 200 looks like the only way to make tonight not have happened."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "thats how 100 became 900 tho"
      supporter: "You spotted that yourself, right in the middle of the urge. That's hard to do."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "how do i not do it"
      supporter: "Put something in the way while you're clear-headed. Many banking apps have a gambling block, and betting apps usually let you lock yourself out. Want to do one now while we talk?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "done. locked the app. feel lighter ngl"
      supporter: "Well done. That's the first thing tonight that went the way you chose."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "missus just texted. did u pay rent"
      supporter: "That's put the fear straight back in you. You'd barely had a minute to breathe."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "said yes. had another app. 200s gone"
      supporter: "I'm sorry. Panic hit and there was still a door open. I'm glad you came back and said so, and I'm not here to tell you off."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "lasted 10 mins. im a joke"
      supporter: "This pull beats a lot of people who try it alone. I'd turn on the bank block before any more money lands, and talk to a free gambling support service tonight. They can help with the rent and with telling her."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "maybe. cant think. shes gonna find out"
      supporter: "You're dreading her face when she does, and it's drowning out everything else. We can stay on that for a bit if you want."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 3

- id: self-23
  problem: addiction and habits
  situation: "My evening glass of wine has become a bottle or more every night, and I've started hiding the empties."
  writer: rambling
  arc: improves
  turns:
    - seeker: "I want to say first that I'm not an alcoholic, I've a good job, I've never missed a day, the kids have clean uniforms and all the rest of it. It's only that this morning I caught myself driving to the bottle bank in the next town over so I wouldn't meet anyone, and I'd the bottles wrapped in a towel so they wouldn't clink, and I thought, well that's a bit odd now, Siobhan."
      supporter: "We don't need to put any name on it. You're keeping everything going, and something about that towel made you stop and look."
      strategy: Restatement or Paraphrasing
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "It did. It used to be a glass making the dinner, and then when himself started working away it was two, and now it's the bottle every night and I'd have a second one open at the weekend, and some weeknights if I'm honest. I buy them in three different shops. I wake at three every morning with my heart hammering and swear that's the end of it and by five in the evening I've forgotten."
      supporter: "What does that first glass at five do for you?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "God, nobody's asked me that. It's like clocking off. I come in from work and it's homework and dinner and my mother ringing and somebody needs a costume for the morning, and I can't leave, I can't even go for a walk, so the glass is the only way I can go anywhere while I'm still standing in the kitchen. It's the one thing in the day that's mine."
      supporter: "You're worn out and on your own with all of it, and the wine is the only break you get. Of course it's hard to give up at five, whatever you swore at three."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 5
    - seeker: "That's it exactly. But it's not even working any more, that's the stupid part. My youngest told me a whole long story on Tuesday about falling out with her friend and the next day she asked what I thought she should do and I hadn't a notion what she was talking about. I bluffed it. She knew, I think. She just said never mind and went off."
      supporter: "Herbal tea in a nice glass can be a really good substitute in the evenings."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "I've a press full of herbal tea. I'm telling you I forgot my own child talking to me. Anyway I was thinking I'd just stop dead from tonight and pour the lot down the sink, is that the way to do it? I tried in January and only got to the second day, I was sweating and my hands were going, but I think I'd a bit of a flu."
      supporter: "I'm sorry, that moment with her mattered and I skipped it. Please speak to a doctor before stopping dead, because sweats and shaking can be withdrawal, which can turn dangerous. If you ever get bad shakes, confusion or a seizure, that needs emergency care."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "Oh. I didn't think that could happen on wine, I thought that was men on benches. That's given me a fright now, though I suppose I half knew it wasn't flu. The thing is I know the GP, her son's in my eldest's class, I'd be mortified, and I always tick the box that says five to ten units, so she'll know I've been lying for years."
      supporter: "GPs hear this every week from people with good jobs and clean uniforms, and they're well used to the box being wrong. It's confidential, and you can ask for a different doctor if that's easier."
      strategy: Information
      extes: Normalize Experiences
      rating: 5
    - seeker: "There's a locum on Wednesdays who doesn't know me from Adam, I could ask for him. I'd want to have it written down or I'll go in and say I'm a bit tired and come out with iron tablets. And I might say it to my sister, she made a remark at Christmas and I ate the head off her, so she's probably been waiting."
      supporter: "Let's keep the note to two lines: how much you really drink, and what happened in January. Ring in the morning for the soonest slot, and maybe ask your sister to take one of those five o'clocks with you."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "I have it in my phone now. It looks desperate written down but it's a relief as well, I've been having this conversation with myself at three in the morning for about two years. I'll ring at nine when they open. And I'm going to go up now and ask herself to tell me about the friend again. Thanks a million, really."
      supporter: "You're very welcome, Siobhan. I hope she tells you the whole long story."
      strategy: Others
      extes: Others
      rating: 5

- id: self-24
  problem: addiction and habits
  situation: "I've smoked for thirty-five years and failed to quit six times. My daughter says I can't hold the new baby if I smell of smoke."
  writer: plain
  arc: improves
  turns:
    - seeker: "My daughter is due in April and she told me I can't hold the baby if I smell like cigarettes. I've smoked 35 years."
      supporter: "That's a lot to hear from your own daughter. How did you take it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I got mad and hung up. Then I went out and had a smoke. She's right, is the thing."
      supporter: "It stung, and more so because you agree with her. You badly want to hold that baby."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I do. But I've quit six times. I don't have the willpower. You ever smoke?"
      supporter: "Twenty-two years, and it took me five tries to stop. After the fourth I hid a pack in the garage because I couldn't face telling my wife I'd started again."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "Ha. Mine was in the tackle box. So you know."
      supporter: "Smoking raises your risk of heart disease, stroke and lung cancer, so quitting would be good for you as well."
      strategy: Information
      extes: Share Information
      rating: 2
    - seeker: "It's printed on the pack, buddy."
      supporter: "So it is, sorry. What's the longest you've gone without?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Five months in 2019. Cold turkey, same as always. Then I got stuck at a dock nine hours and bummed one. I drive long haul."
      supporter: "Five months with no help, alone in a cab all day, took plenty of willpower. What got you was one rotten day with nothing else to reach for."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Never looked at it as anything but a fail. Does that patch and gum stuff really work or is it a racket?"
      supporter: "It does improve the odds, and more so along with coaching, which quitlines give free by phone. A pharmacist or your doctor can go over what would suit you and your driving."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I have my physical in two weeks anyhow. It's the waiting around I worry about. Nothing to do with my hands."
      supporter: "Waiting was my worst too. I went through sacks of sunflower seeds and called my brother so often he started answering with 'don't.'"
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 4
    - seeker: "That's good. I could do seeds. Don't know who I'd call."
      supporter: "Let's get that settled before the next long dock. Could it be your daughter, or another driver who's quit?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "Ray quit after his stent. I don't want to promise her and blow it again. I do owe her a call though."
      supporter: "You could leave promises out of it. Just tell her you're sorry you hung up and that you're asking the doctor for help this time."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "That I can say. Alright, my break's about up. Appreciate it."
      supporter: "Any time. Drive safe, and congratulations on the grandbaby."
      strategy: Others
      extes: Others
      rating: 4

- id: self-25
  problem: addiction and habits
  situation: "I'm on my third day without weed after years of smoking daily, and I can't sleep or stand anyone."
  writer: terse
  arc: worsens
  turns:
    - seeker: "day 3 no weed. hate everything"
      supporter: "Day three can be brutal. Which part is hitting hardest?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "no sleep. sweaty. is that normal"
      supporter: "Yes, bad sleep, sweats and a short temper are common after daily use. They tend to peak in the first week, though sleep can take a few weeks to settle."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "WEEKS?? are u serious"
      supporter: "That's grim news when you're this exhausted. You were hoping to be nearly through it."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 3
    - seeker: "just yelled at my gf. she left"
      supporter: "Oh no. Has she gone for some air, or for the night?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "her moms. said i was nicer high"
      supporter: "That cuts deep when you're putting yourself through all this to do better. Now you're raw and the place is empty too."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "6 yrs. maybe this is just me"
      supporter: "She's owed an apology for the yelling, but three sleepless days are a poor test of who you are. Neither of you has met the rested version yet."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "dont care. this sucks. texting my guy"
      supporter: "It's your call, and you can talk here either way. If you're willing, text a friend first and give it twenty minutes, and ask a doctor about the sleep this week."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 3

- id: self-26
  problem: addiction and habits
  situation: "I scroll on my phone until three every night and nothing I've tried has stopped it."
  writer: plain
  arc: stalls
  turns:
    - seeker: "My screen time was 9 hours yesterday. I watch videos until 3am and I don't even like them."
      supporter: "You could set an app limit, or charge the phone outside your bedroom."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "Done both. Also greyscale and a box with a timer. I broke the box."
      supporter: "You've put real effort into this already, and I jumped ahead. What's it like in the moment you put the phone down?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Quiet. Then I think about how next thing it's morning and I'm back at the call centre."
      supporter: "So as long as you keep scrolling, the evening isn't over and work hasn't started."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. I've seen videos about that. I know all about why I do it. I still do it."
      supporter: "It's disheartening to understand it so well and watch yourself carry on anyway."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "I guess. Mostly I don't feel much. I used to draw."
      supporter: "Drawing is a good way to unwind. Maybe keep a sketchbook by the bed."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 3
    - seeker: "There is one by the bed. I put the phone on it."
      supporter: "Is the not feeling much only at night, or has it spread into the rest of your life?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Most of the time, since about spring. So what am I meant to do."
      supporter: "I'd take the flatness and the short nights to a doctor, since each can feed the other and the phone may be only part of it. Telling one friend how it's been would be a start too."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "Probably. You have to ring at 8 for appointments and I'm never awake. I've had a video going in the corner this whole time."
      supporter: "Even getting help seems to need the energy this is taking from you. I don't hold the video against you, and you still told me something that matters."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 3

- id: self-27
  problem: addiction and habits
  situation: "I can't stop ordering things online since I retired, and I'm hiding the parcels and the card bills from my partner."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "I suppose you'd call it shopping though it doesn't feel like shopping, I never go anywhere. I retired from the post office two years ago and I started getting bits off the internet, tools mostly, and camera lenses, and now there's boxes in the shed and the roof space I haven't even opened. I know what time the courier comes and I make sure I'm out the front watering something so that Graham doesn't see, that's my partner."
      supporter: "It began as a few bits after you retired, and now your days are arranged around getting to the courier before Graham does."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "That's about the size of it. Forty years I delivered other people's parcels and thought what do they want with all this rubbish. It's not having the thing, I go off it as soon as it's here, it's the tracking I like, seeing it's left Auckland, seeing it's on the van. It gives the week a bit of shape. Otherwise it's just me and the radio until he gets home at six."
      supporter: "You miss having something on its way and a reason to watch the clock. Those are long, lonely days after forty years of being expected at every gate."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Well that's hit the nail on the head, I'd never put the two together. I did like being expected. There was an old girl on my run who had the jug on every day at ten past eleven. I'd thought I was just getting greedy in my old age or going a bit funny. So what does a person do about it, is there a trick to it?"
      supporter: "Taking your saved cards off the sites slows things down, and sending back a few unopened boxes may get some money back. For the gap itself, something like delivering meals would give you a round again."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Now there's a thought, they had a notice up at the library wanting drivers. I'd be good at that, I know every letterbox in the district. I feel quite bucked up. I'm going to get the statements out right now while I'm in the mood and see where I stand, there's three cards, I reckon it'll be four thousand or so, which is bad but it's not the end of the world."
      supporter: "They'd be lucky to get a driver who knows every letterbox. Facing the statements takes nerve, so go steadily and tell me how you get on."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "It's seventeen thousand. I added it twice and then did it on the calculator. I don't understand how it can be, it was all forty dollars here and sixty there. That's the campervan money, near enough to the dollar, that's what he's been doing overtime for with his bad back, he's got a picture of the one he wants on the fridge. I've gone cold all over."
      supporter: "At least now you know the number! Knowing is half the battle."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 2
    - seeker: "I don't feel like I've won half of anything. I feel like a thief in my own house. And I'll tell you how far gone I am, while I was sitting here with the statements all over the table I picked up the tablet and ordered a set of chisels. I've got chisels. I watched my finger do it. So much for driving meals about, they wouldn't want me."
      supporter: "That was too breezy of me after such a shock. You were frightened and reached for the thing that usually soothes you, which is how habits work. It doesn't make you unfit to bring someone their dinner."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "Kind of you but I can't see past it just now. He'll be home in an hour and I've got to put all this back in the shed and get the potatoes on and ask how his day was. I was so pleased with myself twenty minutes ago. I don't see how I can ever tell him and I don't see how I can not, and I wish I'd left the envelopes shut."
      supporter: "You don't have to solve it before the potatoes. See if the chisels can still be cancelled, and tomorrow try a free budgeting service, who can go through the cards with you and help you think about how to tell Graham."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: self-28
  problem: addiction and habits
  situation: "I used cocaine at a party on Saturday after fourteen months clean, and I haven't told my sponsor."
  writer: plain
  arc: improves
  turns:
    - seeker: "I had 14 months clean off coke and I used on Saturday. Staff party, I'm a line cook. Nobody knows."
      supporter: "I'm glad you've told someone. How are you doing physically, and has there been any since?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Body's fine. Nothing since. But I keep thinking I'm back at zero anyway so why not."
      supporter: "With the count gone, it feels like there's nothing left to protect."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yeah. 427 days in the trash."
      supporter: "What's in your life now that wasn't there before those 427 days?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "My own apartment. My sister lets me take my nephews out. I paid off my truck."
      supporter: "You built all that, and it was still there on Sunday morning. You also stopped after one night, which tells me those months taught you something."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Before, one night would have been two weeks. That's true. I've been dodging my sponsor's calls though."
      supporter: "Relapse is a common part of recovery for many people."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "I know, I've said it to other guys. It's different when it's you. Luis gave me his own one year chip. I can't stand to let him down."
      supporter: "That chip meant a lot, coming from him. You're afraid of hearing disappointment from the person who believed in you most."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "He's called three times. He probably knows. What do I even say?"
      supporter: "I'd send it plain: 'I used Saturday, nothing since, and I was ashamed to pick up. Can we talk?' A man who calls three times wants to hear from you."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Sent. He wrote back already. It says 'Figured. Love you. 7pm, I'll drive.' Man."
      supporter: "You told him the truth and he's coming to get you. You had been dreading that since Saturday, and you did it anyway."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "Still dreading saying it in the room. And the guy who had it works my station Friday."
      supporter: "Bring Friday up with Luis on the drive, so you go in with a plan and someone to call on your break. Until seven, get some food in you and keep away from the crowd from the party."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
