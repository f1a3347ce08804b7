# Fictional support dialogues. Model-written and model-labelled.
- id: change-01
  problem: moving or migration
  situation: "I moved from the Philippines to Ireland for a nursing job five months ago. I am homesick and I hide it from my family."
  writer: plain
  arc: improves
  turns:
    - seeker: "Good evening. Sorry, I don't know if this is a big enough problem for here."
      supporter: "Good evening. Any size of problem is welcome, so start wherever you like."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "I came to Ireland five months ago to work as a nurse. The job is okay. But I am so homesick that I cry almost every week."
      supporter: "When in the week does it get to you most?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "My days off. I stay in my room and eat there. In Iloilo we are nine in the house, I never ate alone in my life."
      supporter: "From nine people at the table to one plate in your bedroom. You must miss them terribly at mealtimes."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Yes. Then they video call and I smile and say everything is nice. My parents borrowed money for my exams so I have no right to complain."
      supporter: "It's clear that your family is very important to you."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "Yes of course. I mean I feel ungrateful. So many of my classmates wanted this chance."
      supporter: "You can be thankful for the chance and still hurt from what it cost. Crying for your parents takes nothing away from what they did for you."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "I would like to believe that. What should I do about the days off? I have two this week and I am already dreading them."
      supporter: "I'd aim for just one meal with another person. If anyone on the ward has been friendly, or also came from abroad, you could ask whether they're off the same day."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "There is Ate Marlene in theatre. She invited me twice for Sunday lunch and I said I was tired. Now I am shy to ask."
      supporter: "Someone who asks twice probably wants you there. Let's keep the message short, something like 'Ate, is Sunday still open? I can bring dessert.'"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "I can make leche flan. Okay I will send it. I still want my mother but it is a little lighter now. Thank you po."
      supporter: "You're very welcome. I hope it's a crowded, noisy table."
      strategy: Others
      extes: Others
      rating: 5

- id: change-02
  problem: moving or migration
  situation: "My mom moved us to another state in the middle of my junior year. I don't know anyone and my old friends are drifting."
  writer: terse
  arc: stalls
  turns:
    - seeker: "we moved and i hate it here"
      supporter: "I'm sorry. When did you move?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "october. moms job. nobody asked me"
      supporter: "So it got decided for you, after the school year had already started."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "ya everyone already has their ppl"
      supporter: "Joining a club or a sports team is a great way to make new friends! You just have to put yourself out there."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "wow never heard that one 🙄"
      supporter: "Fair, you've probably had that from every adult since October. Who do you miss from back home?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "kayla. she barely texts back now"
      supporter: "That hurts. You've got nobody here yet, and the person you'd normally tell about it is going quiet."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "i dont want new friends i had friends"
      supporter: "You had good ones and you didn't choose to leave them. It makes sense to still be mad about that."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "doesnt change anything tho. still stuck here"
      supporter: "No, it doesn't get you home. Does your mom know how bad it's been?"
      strategy: Question
      extes: Clarification
      rating: 3

- id: change-03
  problem: moving or migration
  situation: "I left Brazil for my husband's job in Canada. I have no work and no friends here, and I don't feel like myself in English."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "So we came to Calgary in August because of my husband's work and everybody at home thinks I won the lottery, and today I went to return a kettle, only that, a kettle, and the girl asked me something fast and I didn't understand and I said yes, and she looked at me, and I said yes again, and then I took the kettle and went to cry in the car. I am 38 years old."
      supporter: "Oh, what a miserable feeling, going in for something so ordinary and coming out embarrassed with the kettle still in your arms."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It is still in the car. And the thing is I write okay, you can see, but when they speak it all goes together. In Recife I had a salon with four employees, I talked from eight in the morning until night, I was the funny one, people came only to hear the gossip. Here my husband's colleagues think I am a quiet person. One wife said I am so sweet. I was never sweet!"
      supporter: "You were the loud, funny boss, and nobody in Calgary has met that woman yet."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Exactly this. By the time I build the joke in my head they are already talking about another subject. And at night I am so tired, I did nothing, I went to the supermarket and the school gate and I am more tired than a Saturday with three brides. Is this normal or there is something wrong with me? Because Paulo works all day and he is fine."
      supporter: "It's very common. Following fast speech in a second language takes constant concentration, and many newcomers are worn out by evening. It usually eases as your ear gets more practice."
      strategy: Information
      extes: Normalize Experiences
      rating: 5
    - seeker: "Okay that is a relief because I was thinking I became lazy. Paulo had English since he was a child, private school, so he doesn't understand, he says just watch Netflix. But I need to talk with a person, a person who has patience, and I can't pay a teacher now with one salary and the boots we had to buy for everybody. What do people do?"
      supporter: "Try asking at the public library, since many in Canada run free conversation groups for newcomers. Everyone there is hunting for words too, so they'll wait for the end of your joke."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "There is a library next to my daughter's school, I pass it every day! I thought it was only books. I could go after I leave her, and who knows, maybe there is some woman there with terrible roots who needs me, haha. You know this is the first time this week I have the wish to put on earrings and go somewhere."
      supporter: "You just made a joke in English, and it was a good one. There's every chance people here will get to know the funny one too."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 5
    - seeker: "Wait, my sister sent a photo. Oh. They took down the sign. The woman who bought my salon said she would keep the name and now it is all grey and it says Studio something. Eleven years. My father painted that sign himself, the year before he died, and nobody even asked if I wanted it. I feel sick. What am I doing here talking about libraries."
      supporter: "Oh no. Your father's own work, taken down while you were too far away to do anything. I'm so sorry."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I think in my head it was all still there waiting, you know, like if this doesn't work I go back and open the door and everything is the same. And now there is no place to go back. And I am so angry with Paulo and it is not even fair because I said yes, I signed the paper, I made the goodbye party with a cake."
      supporter: "Could your sister go and ask whether they still have the sign?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "Maybe, I will ask her, but probably it is in the garbage already, and anyway where would I put it, in this rented basement? It is not only the sign. I don't want a conversation group, I want my life. I have to get my daughter in twenty minutes and stand at that gate with my face like this and be sweet."
      supporter: "You said yes to moving, and you're still allowed to grieve for all you built there. Nobody at that gate needs a smile from you today."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4

- id: change-04
  problem: moving or migration
  situation: "I was a pharmacist in Sudan before the war. In Germany I sort parcels at night and my qualification has been delayed again."
  writer: plain
  arc: worsens
  turns:
    - seeker: "I received another letter about my pharmacy diploma. They want an original document from my university. My university was burned in the war."
      supporter: "They're asking for a paper that may no longer exist. How long have you been trying to get your diploma recognised?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Nineteen months. I was a pharmacist for sixteen years. Now I sort parcels at night and a boy of 22 shouts at me to be faster."
      supporter: "At least you are safe now and have a job. Many people in your situation would be glad of that."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "I know what many people would be glad of. My brother is still there. You do not need to remind me."
      supporter: "I didn't mean to upset you. Have you tried emailing the university to request a copy?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "I told you in the first message that it was burned."
      supporter: "You did, and I'm sorry. You've spent nineteen months repeating yourself to offices, and I just made you do it again."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 3
    - seeker: "Yes. It is the same everywhere. Last week my son's teacher asked the class what their fathers do, and he said he does not know."
      supporter: "Children are very adaptable. Try to see this as a chance to teach him that all work has dignity."
      strategy: Providing Suggestions
      extes: Reframe Negative Thoughts
      rating: 2
    - seeker: "So now I am also too proud. I have not told that story even to my wife. I regret that I wrote it."
      supporter: "You trusted me with something painful and I gave you a lesson you didn't need. There is nothing too proud in wanting your son to see you in the work you trained for."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 3
    - seeker: "It is late for that. I feel lower than when I began. I must go to my shift."
      supporter: "I understand, and I'm sorry I added to a hard day. I hope you get a better hearing from someone close to you."
      strategy: Others
      extes: Others
      rating: 3

- id: change-05
  problem: moving or migration
  situation: "I am leaving my house of 43 years to live near my daughter, and I can't make myself finish the packing."
  writer: rambling
  arc: improves
  turns:
    - seeker: "The van is coming a week on Friday and I have done four boxes. Four. My daughter thinks I've done the whole upstairs because that's what I told her. I'm going to a flat near her in Reading, it's very nice, it has a lift, and I've been in this house in Barnsley forty three years and every time I open a cupboard I have to go and sit down."
      supporter: "Forty three years is a lot to meet every time you open a door. What was it that stopped you today?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "The pantry, of all things. Our Ken did the children's heights on the door frame in pencil, and then the grandchildren, and the dog once for a joke, all with the dates in his little capitals. He's been gone six years in March. The couple who've bought it are lovely but she's already told me they're knocking through, so that'll be in a skip by summer."
      supporter: "All of them growing up, in Ken's handwriting. It's a real wrench to leave that with people who'll only see a door frame."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It is. And I know it's daft but I feel as if I'm leaving him here on his own. I still tell him when I'm nipping out. I know where he is in this house, he's in the shed or he's at that end of the settee, and he's never been to Reading in his life, well, once, for a wedding, and he didn't think much of it."
      supporter: "It isn't daft at all. Lots of widowed people go on talking to their husband or wife, and dread a move for that very reason."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "Do they? I've never told anybody that, I thought they'd have me assessed. I did agree to go, nobody's forcing me, I had a fall on the stairs in the winter and lay there a good while and it frightened me. So I know it's right. But that doesn't get the boxes done, does it, and there's the loft yet and all his jigsaws."
      supporter: "Some people find it helps to sort things into three piles, one to keep, one to give away and one to throw out."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "Yes love, I've had the leaflet. I can manage piles. It's that door frame, I can't seem to get on with anything else while I know it's stopping here, I keep going in and looking at it when I'm meant to be wrapping plates. What would you do about it? I took a photo but it's just come out as a bit of white wood."
      supporter: "I'd ask the buyers if you can have it, since they're knocking through anyway. If they agree, a joiner can often take that strip off in one piece, and it could go up in the flat."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Well I never thought of that. You don't think of a door frame as a thing you can take. Derek two doors down was a joiner, he'd do it for a bit of cake. It's made me fill up, that has. Mind you I've still got to own up to our Joanne about the four boxes and she's gone to such trouble, she's had curtains made."
      supporter: "You could ring her tonight and start with the door frame, seeing as her own height is on it. Then it's a short step to 'I'm finding it hard, could you come up this weekend?'"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "She'd come like a shot, I know she would, and I expect she'll have a cry over it herself, she was always her dad's. I'll ring after my tea. I still don't want to go, I'll be honest, but I might manage the airing cupboard now, there's nothing in there but towels. Thank you for listening to me going on, you've been very patient."
      supporter: "I liked hearing about Ken. All the best with the towels, and with Joanne."
      strategy: Others
      extes: Others
      rating: 5

- id: change-06
  problem: moving or migration
  situation: "I moved from New Zealand to Perth for better money. I'm lonely and want to go home, but I'd feel like a failure."
  writer: terse
  arc: improves
  turns:
    - seeker: "hey"
      supporter: "Hey, glad you stopped by. What's going on?"
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "moved to perth for work. not loving it"
      supporter: "Is it the job that's getting you down, or the hours outside it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "jobs sweet. weekends suck. dont know anyone"
      supporter: "So work's fine, and then the weekend comes and there's nobody to spend it with."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "yeah. missed my nieces first birthday too"
      supporter: "Missing family events is one of the hard parts of living overseas."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 3
    - seeker: "yep. u ever moved away?"
      supporter: "I did, at 24, and for months I went to the supermarket on Sundays just to have someone say hello. I told everyone at home I was having a great time."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "lol same but bunnings"
      supporter: "Ha, there are worse places to wander. What stops you telling them at home how it really is?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "talked it up heaps. id look useless"
      supporter: "You moved countries on your own and you're holding down the job. Missing your family doesn't make you useless, and neither would going back one day."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "so do i stay or go"
      supporter: "If you can stand it, I'd pick a date a few months out and decide then. Meanwhile put one regular thing in your weekend with the same faces each time, so you're judging Perth with some company in it."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "guy at work needs ppl for touch"
      supporter: "That'd do nicely. Tell him you're in next shift, and maybe let one person at home know it's been rough."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "yeah might ring my sister. chur"
      supporter: "No worries. Hope the birthday girl comes to the phone."
      strategy: Others
      extes: Others
      rating: 4

- id: change-07
  problem: moving or migration
  situation: "I came back to India after fourteen years in the US when my visa ran out. I feel like a foreigner in my own city."
  writer: plain
  arc: stalls
  turns:
    - seeker: "I moved back to Pune seven months ago after fourteen years in the US. Everyone keeps saying welcome home. It doesn't feel like home."
      supporter: "What brought you back?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Visa. My project ended and I couldn't find a sponsor in time. I sold everything I owned in about three weeks."
      supporter: "Fourteen years packed up in three weeks, and people greet it as good news. That's a lonely way to arrive."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It is. I'm 37 and in my old bedroom. If I mention Minneapolis my cousins say here comes the American, so I've stopped mentioning it."
      supporter: "This is often called reverse culture shock. Many people who return after years abroad find it harder than leaving was."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "I've read the articles. Knowing the name hasn't done much."
      supporter: "No, I can see why it wouldn't. What would you tell people about Minneapolis if they let you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Nothing special. I had an apartment near a lake and two friends I played badminton with. I still check the weather there every morning."
      supporter: "You had an ordinary life that suited you, and each morning you still look in on it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "I suppose. I have a job here now but I haven't looked for a flat. I haven't even bought a desk. That would mean I'm staying."
      supporter: "Perhaps a flat on a short lease could give you some space of your own without settling the bigger question."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "In the same city as my parents, unmarried? My mother would take it as an insult. It's not worth the drama."
      supporter: "So even a small step has a cost at home, and you're left waiting with no idea what for. That's wearing."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. I could try for Canada but I don't have it in me to start again. I go through this same loop every night."
      supporter: "After being uprooted that fast, it's understandable that you can't face another start yet. Seven months is short next to fourteen years."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "Maybe. Anyway I'm where I was. They're calling me for dinner. Thanks."
      supporter: "Thanks for telling me about the lake and the badminton. You can talk about Minneapolis here whenever you want."
      strategy: Others
      extes: Others
      rating: 4

- id: change-08
  problem: bullying or discrimination
  situation: "Some girls in my year made an account to post photos of me and laugh at them. I haven't told anyone."
  writer: terse
  arc: improves
  turns:
    - seeker: "um idk if this counts"
      supporter: "If it's bothering you, it counts. Take your time."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "girls at school made an account abt me"
      supporter: "I'm sorry. What sort of things are they putting on it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "pics of me eating. with pig emojis"
      supporter: "That's cruel, and yes, it's bullying. You should be able to eat your lunch in peace."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "84 followers. thats like half my year"
      supporter: "So you walk into every lesson wondering who's seen it. That's scary, and really lonely."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "i eat in the toilets now"
      supporter: "People who bully are usually just insecure. Try not to let them get to you."
      strategy: Providing Suggestions
      extes: Provide Different Perspectives
      rating: 2
    - seeker: "ok sorry"
      supporter: "You've nothing to be sorry for, that was a poor answer from me. This would get to anyone, and none of it is your fault."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "how do i make it stop"
      supporter: "Screenshot the posts and the account name first, then report it in the app, and don't reply to them. After that I'd show an adult you trust, because it's too much to fix by yourself."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "will they know i reported it"
      supporter: "The big apps don't tell an account who reported it for bullying. It doesn't always get taken down first time, which is one reason to keep the screenshots."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "ok. cant tell mum tho shed go mad"
      supporter: "Is there a grown-up who'd stay calmer, at school or in your family?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "miss k maybe. art. id just cry tho"
      supporter: "Crying's fine, and you could write it down so you don't have to talk. Something like 'This is about me, I need help and somewhere to eat lunch.' She may need to tell someone else, so you can ask her to explain what happens next."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "i have her tmrw. still scared"
      supporter: "You were nervous to tell me too, and you managed it. That took guts."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "gonna write it now. ty 🥲"
      supporter: "You're welcome. I'll be hoping it goes well with Miss K, and if she's away, any teacher you like can have that note."
      strategy: Others
      extes: Others
      rating: 5

- id: change-09
  problem: bullying or discrimination
  situation: "I'm the only Black woman in my department and I was passed over again, this time for someone I trained. I want to be heard without being advised."
  writer: rambling
  arc: improves
  turns:
    - seeker: "Let me say up front I do not want advice. I know where HR is, I have a folder, my cousin is an attorney. I just need to say this somewhere that I don't have to watch my face. They gave the claims manager job to Tyler. I trained Tyler. I showed that child where the bathroom was three years ago and today I had to clap for him in a conference room."
      supporter: "No advice, then. Say it exactly the way you'd like to have said it in that room."
      strategy: Others
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "Twelve years, best numbers on the floor, only Black woman in the department. First time I applied they said I needed to speak up more. So I spoke up. This time it's that I can come across as intimidating and they want me to work on my warmth. I bring the birthday cakes! I am the one who remembers the birthdays! Who do they think has been buying those cards?"
      supporter: "Too quiet the first time, intimidating the second. You did just what they asked and they turned it into the next reason."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Thank you. And what makes me crazy is nobody ever says anything you could point to, it's all fit and presence, so I lie there at night going over it like maybe I was short with somebody in a meeting in 2022. I told a friend at work, and she's a nice person, she really is, and she tilted her head and said are you sure it's about race though."
      supporter: "It can be hard to know what's behind other people's decisions. How did you feel when she said that?"
      strategy: Question
      extes: Clarification
      rating: 2
    - seeker: "See, now you're tilting your head too. How do you think I felt? I felt like I had to put on a whole trial with exhibits just to get a little sympathy at lunch. I've watched four people go past me and they all had less time in and they all looked alike. I am 47 years old and I know what I'm looking at."
      supporter: "You're right, I hedged, and I'm sorry. You've watched this for twelve years, and 'intimidating' is a word Black women get handed far too often. You don't have to bring exhibits here."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "All right. I appreciate that. Honestly under the mad I'm just hurt. I let myself want it this time. I had bought a blazer. And my daddy always told us you have to be twice as good, and I believed him, I thought that was the deal, that it was unfair but it worked. He's 80 and he's going to call tonight to ask if I got it."
      supporter: "You kept your end of that deal all these years, and you let yourself hope. Now there's the ache of having to tell him."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Whew. Okay, now I'm crying in this parking garage. I just don't want him to think I didn't do enough. That man carried mail for thirty four years so I could sit at a desk, and he never once complained, not to us anyway, he'd just come in and sit in the kitchen a while with his shoes off before anybody could talk to him."
      supporter: "A man who knew to warn you about twice as good may know a lot about days like this one. I wonder if some of them were what he was sitting with in that kitchen."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "He put in for supervisor. Twice, I think. Lord, I had forgotten all about that, Mama told me years ago. He's not going to be disappointed in me, is he, he's going to be mad right along with me. Nothing's fixed and I still have to look at Tyler on Monday, but I can breathe. I'm going to drive home and call him before he calls me. Thank you."
      supporter: "You're welcome. Take your minute before you start the car, and have a good long talk with him."
      strategy: Others
      extes: Others
      rating: 5

- id: change-10
  problem: bullying or discrimination
  situation: "I use a wheelchair and my course mates keep arranging things in places I can't get into. I'm sick of asking."
  writer: plain
  arc: stalls
  turns:
    - seeker: "My course booked the end of year dinner in an upstairs room with no lift. I use a wheelchair. They've known me for two years."
      supporter: "Two years, and they still booked a room you can't get to. That's a painful way to be left out."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Third time it's happened. When I said something, the organiser told me some of the lads could carry me up, and that I always make things awkward."
      supporter: "They probably meant well. This could be a good opportunity to educate them about accessibility."
      strategy: Providing Suggestions
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "I'm there to study chemistry. I'm not their teacher. Everyone always means well."
      supporter: "True, and I shouldn't have made excuses for them. Wanting to get into your own dinner without being carried is completely reasonable."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "Is there actually anything I can do, or do I just not go?"
      supporter: "You could ask the students' union or the disability office to take it up, so the push to move it comes from them. If there's one person on the course you trust, they could raise it in the group chat too."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "I did that last year. They moved it, people lost their deposits and nobody spoke to me all night. I want them to just think of me."
      supporter: "So you can stay home, or fight your way in and be resented. Neither gets you friends who check for a lift without being asked."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Pretty much. So I'll say I'm busy and it'll be the same next year."
      supporter: "I'm sorry it keeps coming down to that. It's an unfair position to be put in."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 3

- id: change-11
  problem: bullying or discrimination
  situation: "I'm an apprentice mechanic and the men at the garage mock my stammer every day."
  writer: terse
  arc: relapses
  turns:
    - seeker: "lads at work keep doing my stammer"
      supporter: "That's a rotten thing to put up with at work. How often is it happening?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "every day. even infront of customers"
      supporter: "That's humiliating, and you have to stand there and carry on with the job."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "its just banter tho innit. im soft"
      supporter: "Banter goes both ways and stops when someone's had enough. Getting mocked daily for how you speak would wear anybody down, and you've still kept turning up."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "suppose. im good at the actual cars"
      supporter: "That's worth being proud of. Is there anyone there who notices, or who doesn't join in?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "mick. hes sound. what should i do"
      supporter: "I'd catch Mick on his own, or text him if that's easier, and say it's getting to you. If you've got a college tutor or assessor, they're there for this sort of thing too."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "yeah mick would get it. feel better tbh"
      supporter: "Good. Even one person saying 'pack it in' can change how a workshop behaves."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "theyve just put a vid in the chat"
      supporter: "Maybe mute the chat for tonight and do something you enjoy."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "its me on the phone. mick put 😂"
      supporter: "Oh no. They filmed you, and the one person you were counting on laughed. I'm really sorry."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "so thats everyone. cant face tomorrow"
      supporter: "No wonder, after that. Save the video for your tutor in case you want it, and if there's someone at home, let them see it so you aren't alone with this tonight."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3

- id: change-12
  problem: bullying or discrimination
  situation: "A man shouted at me on the tram because of my hijab while my small son was with me. Nobody helped, and now I'm afraid to ride it."
  writer: plain
  arc: improves
  turns:
    - seeker: "On Tuesday a man on the tram shouted at me about my hijab for four stops. My son was with me. He is five."
      supporter: "I'm so sorry that happened to you both. Were either of you hurt?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "No, he didn't touch us. He stood very close. The tram was full and everybody looked at their phones."
      supporter: "Trapped there with your little boy and a whole tram looking away. You must have felt so frightened and alone."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I think about them more than him. And I'm ashamed because I said nothing. I was born here, I have a mouth. I just froze."
      supporter: "Freezing is a very common response to a threat, and people don't choose it. There's no shame in it."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "I just put Idris on the window side and kept pointing at things outside for him. He saw his mother do nothing."
      supporter: "You put your body between him and that man and gave him something else to look at for four stops. What he saw was his mother protecting him."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I didn't think of it like that. Sorry, I'm a bit shaky now. It happens whenever I go over it."
      supporter: "There's no rush. If it helps, press your feet into the floor and let a few breaths out slowly, each a bit longer than the breath in."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "Okay. That's a little better. We have walked to school since then. It's 45 minutes each way."
      supporter: "That's a long way to walk every day."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "It is, and yesterday he asked if we're walking because of the angry man. I changed the subject. What should I say to him?"
      supporter: "Keep it short and true, maybe 'That man was unkind and he was wrong. We did nothing bad, I felt scared too, and it's my job to look after you.' Then let him ask whatever he wants, even if it comes days later."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I can say that. I do want to take the tram again. I don't want that man deciding how I get to school."
      supporter: "We could plan a first trip that asks less of you, a couple of stops in daylight, near the driver. Who would you like beside you for it?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "My sister. She's loud. I haven't told her because she'll be so upset, but she would come."
      supporter: "After all those people who kept silent, you deserve someone who's upset for you. Wanting to get back on at all shows a lot of nerve."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "I'll call her when he's asleep. I'm still nervous but I feel less ashamed. Thank you."
      supporter: "I'm glad some of that has lifted. Go gently, you and Idris both."
      strategy: Others
      extes: Others
      rating: 5

- id: change-13
  problem: bullying or discrimination
  situation: "The head cook at the school kitchen where I work picks on me and has turned the others against me. I need the hours, so I can't leave."
  writer: rambling
  arc: stalls
  turns:
    - seeker: "I feel stupid even typing this because I'm 54 and it's a school cafeteria, but the head cook has had it in for me since last spring and I don't know what I did. She gives me pots every single day when it's supposed to rotate, she checks my trays in front of everybody, and when I walk in the break room they all quit talking, even Donna who I drove to her eye surgery."
      supporter: "There's nothing stupid about it. Being singled out and frozen out hurts at any age, and it's been going on since spring."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "It's all such little stuff is the thing. If I say it out loud it's she sighed at me, she moved my apron, they ordered Chinese and didn't ask me. My husband says so what, you're not there to make friends. But I get a stomach ache Sunday about three o'clock and it doesn't let up until Friday, and I used to like that job, I know all the kids' names."
      supporter: "Each thing is too small to tell anyone, and together they take up your whole week. They've spoiled a job you were fond of."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "That's it. And I've tried being extra nice, I brought in banana bread, it sat there till it went hard. I tried asking her straight out if I'd done something and she said real loud I don't know what you mean, Patty, are you feeling okay, and then that was a joke for two weeks, everybody asking me was I feeling okay."
      supporter: "Bullies only have the power you give them. You need to be more assertive and set some firm boundaries with her."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "Well I just got done telling you what happened when I spoke up. And she makes the schedule, so I'd say she's got some power I didn't give her. I guess it's me then, I've never been a forceful person, my mother said the same thing. I don't know. Is there something a person is supposed to do that doesn't involve going toe to toe with her?"
      supporter: "You did speak up, and I was wrong to put it on you. A quieter way is to jot down each thing with the date, so the pattern shows, and take it to her boss or a union rep if you have one."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "Her boss goes to her church, they do the rummage sale together. There's no union. There's only the one other school and it's 30 miles, and I have to be home by two thirty for my grandson's bus, and we get our insurance through me. I've been around and around it. I could write things down I suppose but then I'd just have a notebook full of it."
      supporter: "Every way out runs into something your family needs, so you keep walking back in there. That's a trapped, tiring feeling."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It is tiring. I eat my lunch in the car now with the heater running and I look at the clock and figure up how many years till Medicare. Eleven. I used to go to a quilting group Thursdays but I quit going because one of the ladies is her sister in law and I didn't know what had been said about me."
      supporter: "Is there one friend from quilting you could see on her own? You could use an hour a week with somebody who's glad when you walk in."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 3
    - seeker: "Oh, maybe Jean, but she's got her own troubles with her husband's heart and I hate to be a drag on people. I'll think about it. I don't mean to shoot everything down, I know I'm doing it. It's just going to be pots tomorrow no matter what. I'd better go put my uniform in the dryer. Thank you for your time anyway."
      supporter: "You were only telling me how things are, and I'm glad you did. Good night, Patty."
      strategy: Others
      extes: Others
      rating: 4

- id: change-14
  problem: bullying or discrimination
  situation: "Since my boyfriend moved in, our neighbours have been harassing us. I'm starting to feel unsafe in my own flat."
  writer: plain
  arc: worsens
  turns:
    - seeker: "Someone scratched a slur into our mailbox. It's the third thing since my boyfriend moved in with me."
      supporter: "That's a hateful thing to come home to. What were the other two?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Rubbish left on our mat, and spit on the door handle. I've lived in this building nine years. I carried shopping for these people."
      supporter: "Nine years of being a good neighbour, and this starts as soon as they see who you love. It's a real betrayal."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I don't know which of them it is. I say good morning on the stairs and I think, was it you?"
      supporter: "So one person's spite has left you unable to trust any of them."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "If it is one. I assumed that, but the mailboxes are right by the entrance. Everybody walked past it all day and nobody said a word to me."
      supporter: "Their silence hurts, whatever is behind it. Do you and your boyfriend feel safe there tonight?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I think so. Nobody has threatened us. But now you ask, each thing has been a bit worse than the last. What do we do?"
      supporter: "Photograph everything with dates, tell the building manager in writing, and ask a local LGBT group what reporting it is like where you live. I'd also line up a friend you could go to at short notice, and call emergency services if anyone threatens you."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "I wrote to the manager after the spit. He said perhaps we could be more discreet. We don't even hold hands."
      supporter: "You asked for help and got blamed. You two have done nothing but live in your own home."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Marek just messaged. He saw the photo. He says he'll sleep at his sister's and maybe he should keep his things there for a while."
      supporter: "He may just be shaken and need a night somewhere else. It might not mean anything about the two of you."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "It took me two years to persuade him. I told him it was a nice building and he'd be safe. So they've won, and I'm here alone listening to the stairs."
      supporter: "You told him what nine years there had given you every reason to believe. The blame belongs to whoever did this."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "It doesn't feel that way. I feel much worse than an hour ago. I've put a chair against the door."
      supporter: "With that much fear, I'd like you to have company tonight. Could you ask Marek if there's room for you at his sister's too, or ring a friend to come over?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4

- id: change-15
  problem: pet loss
  situation: "I had my sixteen-year-old cat put to sleep four days ago, and I keep thinking I did it too soon."
  writer: plain
  arc: improves
  turns:
    - seeker: "I had my cat put to sleep on Monday and I think I made a mistake."
      supporter: "I'm so sorry. Would you tell me about your cat, and what led up to Monday?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Her name was Olive. She was 16 and had kidney disease. She had mostly stopped eating and was hiding in the closet. The vet said it was reasonable."
      supporter: "So Olive had been very ill, and the vet agreed with you. What's making it feel like a mistake now?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "That morning she came out and ate some tuna and sat in the sun. And I took her anyway."
      supporter: "She looked like herself again for a moment, and you still had to pick up the carrier. That's an agonizing thing to keep replaying."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Could it have meant she was getting better? Please be honest."
      supporter: "I can't know her case, but long-term kidney damage in cats doesn't heal, and very sick cats often still have a good hour or a good day. One brighter morning wouldn't usually mean recovery."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "Okay. But she might have had another couple of weeks."
      supporter: "She might have. It's very common for owners to question the timing afterward."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 3
    - seeker: "There's something else. I was tired. I'd been giving her fluids for a year and cleaning up every night. When it was over, part of me was relieved."
      supporter: "I don't think any less of you for that. After a year of nursing her and listening out every night, relief can come right along with missing her."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "I've been scared that's the real reason I did it."
      supporter: "When you made the appointment, what was going through your mind?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "She fell over trying to get in the litter box and just lay there crying. I thought, I can't let this happen to her when I'm at work."
      supporter: "Then in the moment you decided, you were thinking of her. She was spared that, and her last morning had tuna and sunshine in it."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "That made me cry, but differently. I'd kind of forgotten how bad that night was. I expect I'll doubt it again at 3am."
      supporter: "You may, so it could help to write down what you just told me and keep it by the bed. You could also call the vet and ask them to go over it with you, which many are glad to do."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "I might call. The tech there really loved her. I haven't been able to pick up her bowl yet."
      supporter: "The bowl can stay as long as you want it there. It's been four days, after sixteen years."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Thank you. I'm still sad but I feel less like a terrible person."
      supporter: "Thank you for telling me about Olive. I hope you get some sleep tonight."
      strategy: Others
      extes: Others
      rating: 5

- id: change-16
  problem: pet loss
  situation: "My rabbit died suddenly this morning and nobody around me thinks it matters."
  writer: terse
  arc: worsens
  turns:
    - seeker: "my rabbit died this morning"
      supporter: "I'm sorry for your loss. Losing a pet is never easy."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 3
    - seeker: "he was fine sunday. just stopped eating"
      supporter: "When a rabbit stops eating it's an emergency, and they need a vet within hours. Did you take him in right away?"
      strategy: Information
      extes: Share Information
      rating: 1
    - seeker: "no i had work. so its my fault"
      supporter: "There's no point dwelling on what you can't change. Focus on the happy memories instead."
      strategy: Providing Suggestions
      extes: Reframe Negative Thoughts
      rating: 1
    - seeker: "u didnt say it wasnt"
      supporter: "I'm sorry, I spoke carelessly and I don't blame you. Rabbits hide illness so well that loving owners often can't tell, and some die even with quick treatment."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 3
    - seeker: "he was alone all day 😭"
      supporter: "When you feel ready, there are lots of rabbits in shelters who need a good home."
      strategy: Providing Suggestions
      extes: Offer Hope
      rating: 1
    - seeker: "hes not even buried yet. bye"
      supporter: "That was the wrong thing to say, and no other rabbit would be him. I'm sorry, and I hope someone kind can be with you today."
      strategy: Others
      extes: Others
      rating: 2

- id: change-17
  problem: pet loss
  situation: "My indoor cat got out nine days ago through a window I left open. I don't know whether he is alive."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "sorry I'm all over the place, my cat's been gone nine days, he's never been outside in his life, I left the laundry window open like ten centimetres because of the dryer and I've done posters and the vets and the pound and the facebook groups and I've just been driving round since four this morning yelling Dumpling out the car window like a lunatic and I can't get a proper breath"
      supporter: "Nine days of not knowing would have anyone frantic. If you're still in the car, stay parked for a minute, drop your shoulders and breathe out slowly a few times before we go on."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "ok. ok I'm in the driveway, engine's off. it's just I don't know if I'm meant to be looking or grieving, mum's already talking about him in past tense, and every time I stop I think he's somewhere hungry wondering why I haven't come, he's scared of the toaster, he's not a cat who can cope, and I'm the one who left it open"
      supporter: "You can't mourn him and you can't rest, because stopping feels like letting him down. That's an awful place to be stuck over a window anyone might have opened."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "yes that's exactly it, I felt guilty having a shower. can you just tell me straight, do they ever come back after this long? like actually, not to be nice, because everyone's either saying he'll turn up with this voice on or telling me about foxes, and I've been going further and further out, I was two suburbs over this morning, I don't know how far they go"
      supporter: "Yes, some are found alive after weeks, though I can't tell you he will be. Frightened indoor cats usually hide very close to home, often within a few houses, and may stay silent even when their person calls."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "wait so he could be just here?? I only did our street the first two days and I was shouting the whole time and shaking the biscuits and he hates noise, oh my god. next door's got that deck with all the junk under it and the people behind are away and they've got a shed. what do I do, do I go now, do I get a torch"
      supporter: "Ask the neighbours today if you can check under decks and in sheds, using a torch to catch his eyes. Then go out again when it's dark and quiet, sit, and talk in your normal voice. A local rescue may lend you a humane trap."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "ok yes I can do that, I've got the number for the people behind, and my brother's got one of those massive camping torches. this is the first time in days I've felt like there's an actual point, I might even eat something, I think I've had half a muesli bar since yesterday lunch. imagine if he's been under that stupid deck the whole time judging me"
      supporter: "Please do eat, and lie down for an hour if you can. If your brother comes along with his torch, you won't have to do tonight alone."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4
    - seeker: "someone's just commented on my post. she says she saw a grey cat on the side of the highway on saturday, not moving, and it was gone the next day so council must have got it. she's put a sad face. he's grey. that's only three streets. oh god I drove along there saturday, I would have gone right past him, I'm going to be sick"
      supporter: "There are a lot of grey cats, so it may well be a different one."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "she says white feet. he's got white feet. please don't tell me there's lots of cats, I was sitting here making jokes about the deck, I was actually happy for five minutes and he's probably been dead since saturday and somebody's put him in a bag and didn't even know his name and I can't, I can't stop shaking"
      supporter: "I'm so sorry. You'd only just let yourself hope, and that's a terrifying thing to read alone in a car."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I know I have to ring the council and ask, he's microchipped so maybe they checked, but if I ring then it's real, and if they don't know then I'm just back to this forever. I can't do the neighbours now. I can't even go in the house because his bed's right there by the door where I put it for the smell"
      supporter: "You don't have to be the one who makes that call. Ring your brother and ask him to come and sit with you, and he can phone the council when you're ready."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: change-18
  problem: pet loss
  situation: "My old sheepdog died last week. I farm alone and it has hit me harder than I think it should."
  writer: terse
  arc: improves
  turns:
    - seeker: "lost the old dog. dont want advice"
      supporter: "I'm sorry, and I won't give any. What was the dog's name?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "fly. collie. 13 years on the hill"
      supporter: "Thirteen years of working the same ground together, in all weathers."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "still slow the quad for her"
      supporter: "And then she doesn't jump on. That's a sore moment to run into every day."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "aye. never cried for my father. daft"
      supporter: "Nothing daft about it, and it's no slight on him. Plenty of people are floored by the dog, who was beside them every hour of the day."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "only one i spoke to most days"
      supporter: "The place will be very quiet now. What was the best day's work she ever did?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "found ewes under snow. neighbour still tells it"
      supporter: "What a dog. It takes good handling to bring one on like that, so some of that story is yours."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "was all her. should tell him. ta"
      supporter: "I expect he'd want to know. I'm glad I got to hear about Fly."
      strategy: Others
      extes: Others
      rating: 5

- id: change-19
  problem: pet loss
  situation: "Our dog died while my six-year-old was at her mother's. I have to tell her tomorrow and I am barely holding together myself."
  writer: plain
  arc: improves
  turns:
    - seeker: "Our dog died last night. My daughter is six and she's at her mom's until tomorrow. She doesn't know yet."
      supporter: "I'm sorry. You've lost your dog and you've got that talk ahead of you too. How are you holding up?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Not great. It was his heart, it was quick. I mostly need to know what to tell her. I was thinking of saying Bruno went to sleep."
      supporter: "Children her age can take 'went to sleep' literally, and may wait for him to wake or get scared of bedtime. Plain words tend to work better, like 'Bruno died. His heart stopped working, he can't come back, and nothing you did caused it.'"
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "Okay. I wouldn't have thought of that. I don't think I can get through it without crying though. She's never seen me cry."
      supporter: "It's fine if she does. Seeing you cry and then carry on making lunch shows her that people can be very sad and still be okay."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "I guess so. The house is really quiet. He was the one thing I kept in the divorce."
      supporter: "There are also some good picture books about pets dying that you could read with her."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "Yeah, maybe. I kind of meant for me. The weeks she's not here it was just me and him."
      supporter: "Sorry, I went right past you there. He kept you company through all those weeks without her, and now you're facing them without him too."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "That first year I only got out of bed because he needed walking. There's a few guys at the park I see every morning. I don't even know their last names."
      supporter: "You could still walk over one morning and tell them. They knew Bruno, and dog people usually understand how big this is."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "Luis always had a biscuit for him. He'll be wondering where we are. I should probably warn her mom about tomorrow too."
      supporter: "Good idea, then she'll hear the same words in both homes. Maybe call her mom tonight, and tell your daughter somewhere quiet tomorrow, well before bedtime."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "Alright. It's going to be a bad day but I know what I'm doing now. Thanks."
      supporter: "You're welcome. She has a dad who thought hard about how to tell her, and I'm sorry again about Bruno."
      strategy: Others
      extes: Others
      rating: 5

- id: change-20
  problem: pet loss
  situation: "My dog was put down because I couldn't pay for her surgery. I am furious and ashamed."
  writer: rambling
  arc: worsens
  turns:
    - seeker: "My dog is dead because I didn't have 5200 dollars, that's the whole story, so don't give me the rainbow bridge. She was four. She ate part of a towel and it got stuck and they could of fixed it, they told me they could fix it, they just needed half up front, and I stood at that counter at one in the morning getting declined for their credit card while she wagged at me."
      supporter: "No rainbow bridge. You knew she could be helped and you were standing right there unable to get it for her, and that's brutal."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I called everybody. I called my ex, I called my manager at the store, I woke up my aunt who's on disability. I got to 900. I asked could I do payments, I asked could I leave my car. And the girl was nice about it which made it worse, she just slid this other paper over with the other price on it, and that one I could afford."
      supporter: "You woke everyone you knew and offered them your car. You fought for her with everything you had that night."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "And it wasn't enough so who cares. You know what my sister in law posted? Not to me, just in general, the very next day, if you can't afford the vet you can't afford the pet. Forty likes. I got Roxy out of a parking lot, she was eating out of a diaper, nobody with money was lining up for her. But now I keep thinking if somebody else found her she'd be alive."
      supporter: "That post was cruel. A great many people couldn't find that much money overnight, and you're the one who stopped in that parking lot and took her home."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "Let me ask you something and don't lie. Somebody at work said there's charities, or that sometimes you can sign the dog over to a rescue and they pay and she goes to another family. Is that true? Because nobody said one word about that to me and I would of done it, I would of handed her over and never seen her again, I wouldn't even have had to think."
      supporter: "Those do exist in some places, but funds are limited, many take days, and few can be reached at one in the morning. I can't know if any would have taken Roxy. You could only choose from what you were told about."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "So yes. So it's true. I had my phone in my hand the whole time, I sat in that room two hours and I never typed it in, I was looking up how much I could get for my TV. Oh my god. I was doing better when I thought it was just the money. At least then it was them and not me."
      supporter: "That was a terrible thing to learn, and I'm sorry. You spent those two hours trying to sell what you own for her, and you couldn't search for something you'd never heard of."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 3
    - seeker: "You can say it however you want. It was my towel, I left it on the floor, it had bacon grease on it. She walked in there on her own legs because I told her come on, it's okay. She believed me. I haven't let myself think about that part till right now and I wish I never started talking, I feel like my chest is caving in."
      supporter: "She trusted you and you loved her, and that memory hurts almost more than you can stand. I won't try to argue you out of it tonight."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Good because you can't. I've got to open the store at six and ring up dog food for people all day. My aunt keeps calling and I keep not picking up because she offered me her last 200 and I can't stand to hear her be nice to me. I'm just going to sit here. I don't know what I thought this would do."
      supporter: "Your aunt was in that night with you, and she may be hurting over Roxy too. If her voice is too much, you could text 'can't talk, bad night' so somebody who loves you knows."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3

- id: change-21
  problem: pet loss
  situation: "My late wife's parrot has died. He spoke in her voice, and it is like losing her a second time."
  writer: plain
  arc: relapses
  turns:
    - seeker: "Hello. I hope I am not taking the place of someone who needs this more."
      supporter: "Hello, you aren't taking anyone's place. I'm glad you came."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "That is kind. Our parrot died ten days ago. He was an African grey, 31 years old. He was really my wife's bird. She passed three years ago."
      supporter: "I'm very sorry. What was it like having him with you these three years?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "He spoke in her voice. Every morning he said 'Tea, Winston?' exactly as she did. I always answered him."
      supporter: "So you still heard her every morning, and now that has stopped too. You're missing them both at once."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. I managed the funeral quite well, and now I am in pieces over a bird. Have you ever known such a thing?"
      supporter: "I have. I took in my mother's cat after she died, and when the cat went I cried harder than I had at her service. Looking after him had been the last thing I could do for her."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "That is just it. She asked me to look after Captain. He never liked me, you know. He bit me every week for 28 years."
      supporter: "And you fed him and answered him every day regardless. You did what she asked, right to the end of his life."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "I did, didn't I. She would laugh to see me crying over that wicked creature. I am smiling a little. I believe I recorded him once on my old phone. I will fetch it."
      supporter: "Please do, there's no hurry. It will be lovely to hear her voice again."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 3
    - seeker: "I found it. It is forty seconds of him eating a grape. He does not say anything. That was the only one."
      supporter: "Oh, Winston. You went to get her voice and it wasn't there. I'm so sorry."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Three years I had, and it never crossed my mind. Now I am trying to hear how she said it and I am not sure I have it right."
      supporter: "Memories live on in the heart, so she will never truly be gone."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "Yes, people do say that. Thank you. It is the sound I wanted."
      supporter: "Of course it is, and that was an empty thing for me to say. When you feel able, you might ask family or her friends if they have a video or voice message with her in it."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "My niece may. I could not bear another disappointment just now. I feel as low as the day I found him. I think I will go up to bed, if you will excuse me."
      supporter: "Of course, and the asking can wait, though your niece might like to hear from you anyway. Good night, and thank you for telling me about your wife and Captain."
      strategy: Others
      extes: Others
      rating: 4

- id: change-22
  problem: life direction and ageing
  situation: "I'm 26, I work in a call centre, and I have no idea what I want from my life."
  writer: terse
  arc: stalls
  turns:
    - seeker: "26 and no idea what im doing"
      supporter: "Did something bring that on today, or is it always there in the background?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "got my 5 year badge. call centre"
      supporter: "Congratulations! Five years shows real commitment, and you should be proud."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 1
    - seeker: "it was meant to be 3 months"
      supporter: "Ah, I read that all wrong. A stopgap turned into five years, and today they handed you the proof."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "yep"
      supporter: "If you could do anything at all, what would it be?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "idk. thats the whole problem"
      supporter: "It's hard to head anywhere when nothing pulls at you. Is it only work that feels flat, or the rest of life too?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "just work. mates r fine. gaming. eh"
      supporter: "So life's okay enough that nothing forces a change, and it nags at you that another five could go the same way."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "basically. how do ppl figure it out"
      supporter: "Mostly by trying things and noticing what they don't mind, since interest often comes after starting. You could ask a mate with a different job what their day is really like."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "maybe. prob wont tbh. gonna go"
      supporter: "Fair enough, and thanks for being straight about it. Come back if it keeps nagging."
      strategy: Others
      extes: Others
      rating: 3

- id: change-23
  problem: life direction and ageing
  situation: "I retired from driving buses eight months ago. I joke about it, but I don't know what I'm for any more."
  writer: rambling
  arc: improves
  turns:
    - seeker: "Right, the wife says I've to talk to somebody because yesterday I put her spices in alphabetical order and then timed her at the shops. Retired eight months. Thirty six years on the buses in Glasgow, counted down the days, had a chart and everything, and now I'm up at ten to five every morning with nowhere to be, standing at the window like a dog. So there you go, fix that."
      supporter: "I'll do my best, for the sake of the spices. What goes through your head at that window?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Och, nothing much. I can see the main road so I watch the first one go by and check if he's on time. He's usually two minutes down. I went into the depot at Christmas with a tin of sweeties and there was a new lassie on the desk who asked if I was there about lost property. I said aye, in a way. Got a good laugh out of that one at the pub."
      supporter: "It's a good line. I'd guess it stung as well, being a stranger in there after thirty six years."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It did a bit, aye. I sat in the car a good while after. You think you're holding the place up and it turns out they just put another man in the seat. And then you start doing sums, my own father only got six years after he stopped, and I think is this it, is this me just in the waiting room now with a magazine."
      supporter: "Retirement can be a wonderful new chapter. Have you thought about taking up golf or gardening?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "We're three floors up and I'd sooner eat the golf ball. No offence but I've been given two jigsaws, a ukulele and a thing for making your own beer, everybody's that keen to keep me occupied. I can fill a day fine. I can make a trip for a paper last till eleven. It's more that if I didn't get up at all it would make no odds to anybody's morning."
      supporter: "No golf, then. For thirty six years people were standing out in the rain counting on you to turn up, and you miss being counted on."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "That's it. That's it exactly. There was a wee woman got on at the same stop every day to go and feed her husband in the home, and if she wasn't there I'd find something wrong with my mirror till she came round the corner. Never knew her name. I don't miss the driving, my back's ruined. It's that. Don't tell anybody, I've a reputation as a miserable so and so."
      supporter: "You noticed who needed an extra minute and found a way to give it to her. That was your own doing, and you didn't hand it back with the uniform."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "Away you go, you'll have me greeting. So what does a man do with that, then? Serious question. I'm 66, I've no qualifications, I'm not standing in a charity shop sorting dead men's trousers, and I can't sit behind a wheel more than an hour or so now. But I'm punctual and I can talk to anybody, drunk or sober."
      supporter: "Look for something where a particular person expects you at a set time. Community transport schemes often want passenger assistants, and hospitals use volunteers to get lost, nervous people to the right clinic. You could ask to try a single shift."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "There's a minibus takes the old folk to the lunch club, I've seen it, he parks like a clown. I could ask. It'll not stop me doing the sums about my father, mind, that's there most mornings and I've never said it to Moira, she just thinks I'm bored. But I'd not mind having somewhere to be on a Tuesday."
      supporter: "Those sums are a lot to do on your own at five in the morning. Moira noticed enough to send you here, so I'd try telling her that bit, without the punchline."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "Without the punchline, God help us, she'll think I've had a stroke. Aye, maybe. That's her key in the door now, fifty two minutes, not that I'm counting. I'll put the kettle on and see how I go, and I'll phone about the minibus on Monday. Thanks, pal. That was less painful than I expected, apart from the golf."
      supporter: "I'll take that. Enjoy your tea, and go easy on the minibus driver."
      strategy: Others
      extes: Others
      rating: 5

- id: change-24
  problem: life direction and ageing
  situation: "I am 83 and have had to give up driving because of my eyes. I hate depending on other people."
  writer: plain
  arc: stalls
  turns:
    - seeker: "My son sold my car on Saturday. The eye doctor says I can't drive anymore. I am 83 and I never had so much as a ticket."
      supporter: "That's a hard loss, all the more when you did nothing wrong. Where did you most like to go?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Nowhere in particular. The feed store, the cemetery. Sometimes out to look at the wheat. I didn't have to tell anybody."
      supporter: "You could just pick up the keys and go, and it was nobody's business but yours."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "That's right. Now my daughter-in-law takes me Thursdays and waits with the motor running."
      supporter: "Many counties have a van or volunteer drivers for older residents. The senior center would likely know what's available."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "You have to book two days ahead and state your purpose. I don't want to be hauled. And don't tell me it's for my safety, I know that."
      supporter: "I won't. You can know the doctor is right and still hate it."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "I do hate it. First it was the ladder, then the checkbook, now this. They never give anything back."
      supporter: "One thing after another has gone, and you're left bracing for the next. It wears a person down."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It does. My son would only feel bad if I told him, and it wouldn't fix my eyes. There's nothing to be done. That is enough of this, the big letters give me a headache."
      supporter: "All right, rest your eyes. I'm sorry about the car, and I hope you get out to see the wheat with somebody who'll shut the motor off."
      strategy: Others
      extes: Others
      rating: 4

- id: change-25
  problem: life direction and ageing
  situation: "I'm 45 and have accepted that I won't have children. I can't picture what the rest of my life is for."
  writer: terse
  arc: relapses
  turns:
    - seeker: "turned 45. no kids. not happening now"
      supporter: "Was that something you'd hoped for?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "always. just never met anyone in time"
      supporter: "I'm sorry. That's a deep grief, and one that other people mostly don't see."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "no cards for it lol"
      supporter: "There are still ways to become a parent, though. Have you looked into adoption?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "pls dont. ive been thru all that"
      supporter: "I'm sorry, you've had years to weigh every option. You're allowed to be sad about this without anyone trying to solve it."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "ok. just 40 more years of what"
      supporter: "Your whole picture of the future had children in it, and now it looks blank."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "yeah"
      supporter: "Has there been any hour lately when you felt like yourself?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "sea swimming. sundays. bunch of mad women"
      supporter: "Cold water and good company, and you found that for yourself in the middle of all this. There may be more things like it ahead that you can't see from here."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "true. bev's 70 no kids. happiest one 🙂"
      supporter: "Bev might be worth a coffee after the next swim. If she's happy to talk about it, you could ask how it was for her at 45."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "oh. sister just sent a scan pic"
      supporter: "Oh, what a moment for that to arrive. How are you doing?"
      strategy: Question
      extes: Empathetic Statements
      rating: 4
    - seeker: "cant even be glad. im horrible"
      supporter: "You aren't horrible. You can love your sister and still be knocked flat by that picture, and your reply can wait until tomorrow."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "dont want to be bev. wanted that"
      supporter: "You wanted it so much, and no amount of good Sundays makes up for it tonight."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4

- id: change-26
  problem: life direction and ageing
  situation: "I am about to turn thirty with a good bank job my family sacrificed for, and I feel I am living the wrong life."
  writer: rambling
  arc: improves
  turns:
    - seeker: "Good afternoon, I hope your day is going well. Please pardon the long message. I will be thirty next month and I work in a bank in Lagos, a good one, and by God's grace I was just confirmed as assistant manager, and when they gave me the letter I went to the restroom and felt as if somebody had read out my sentence. I looked at my oga who has done 25 years and I thought, so that is me."
      supporter: "Good afternoon, and write as much as you like. Everyone was expecting joy, and what you felt was dread at seeing the next 25 years laid out."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes, dread is the word, and I am ashamed of it because I have mates with better results who have been job hunting for five years. I am the first son. My mother sold her shop goods to finish my schooling and I am now paying fees for two of my siblings. So it is not as if I can wake up and say I want to find myself, who will I say it to?"
      supporter: "You can say it here. You've been carrying your family faithfully, and wondering about your own life is no insult to your mother or your friends."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "Thank you, that is kind. The truth is there is something. During my youth service they posted me to a village school to teach mathematics, no light, sixty in a class, and I have never been so happy before or since. One girl who could not do fractions is now studying engineering, she still greets me every new month. But you know what teachers earn here, it would not cover my transport."
      supporter: "Life is too short to spend in the wrong job. If you follow your passion, the money tends to work itself out."
      strategy: Providing Suggestions
      extes: Offer Hope
      rating: 1
    - seeker: "With due respect, and I appreciate the encouragement, the money will not work itself out. My sister's fees are due in January and the school does not accept passion. This is why I don't usually discuss it, people either say be grateful or they say resign, and I cannot do either one. Sorry if I sound sharp, it is not my intention."
      supporter: "You're right, and that was careless of me. How long until your siblings finish?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "No offence taken. My brother has two years left and my sister has four, if there is no strike. So let us say five. Hmm. I have never actually counted it, in my mind it was simply forever. I would be thirty five. But is that not too late? And what should I do in the meantime, because I fear that by then I will have become comfortable and forgotten."
      supporter: "Plenty of people start teaching at thirty five. Meanwhile you could take a few pupils on Saturdays and put a little aside each month, so that when the fees end you have recent practice and a real choice."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "Our church has been begging for someone to coach the children writing WAEC and I have been dodging the woman, I think because I was afraid I would enjoy it too much. Five years is still long, I won't lie, and Monday will still be Monday. But it is different when a thing has an end. I could even do the education diploma part time."
      supporter: "Five years is long, yes. But you once got a girl from fractions to engineering with sixty in the room, and there are children at your church who could have that teacher this term."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 5
    - seeker: "Ah, you have touched me with that one. I will see the woman after service on Sunday, she will think it is her prayers. I won't tell my mother anything yet, let her enjoy the promotion first, she has already informed the whole street. Thank you very much for your time and patience, I am sincerely grateful, and do have a blessed evening."
      supporter: "A good evening to you too, and happy birthday for next month. I hope Sunday goes well."
      strategy: Others
      extes: Others
      rating: 5

- id: change-27
  problem: life direction and ageing
  situation: "I'm a 58-year-old tile setter and my body is giving out. I don't know who I am if I can't do the work."
  writer: plain
  arc: improves
  turns:
    - seeker: "I couldn't get up off a customer's floor today. My helper had to lift me. I'm 58."
      supporter: "That would shake anyone. Are you hurt right now?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "No more than usual. It's my knees. I've set tile since I was 17. The lady of the house saw the whole thing."
      supporter: "Forty years of being the capable one in the room, and then to be lifted up in front of a customer. That's hard on your pride."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "She brought me a chair. Called me sir. I wanted to go through the floor."
      supporter: "Age is just a number. You're only as old as you feel!"
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 1
    - seeker: "Well I feel 90. Is this all you've got?"
      supporter: "That was a useless thing to say to a man whose knees hurt. What worried you most on the drive home?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "That I'm done. I can't retire for years and I don't know anything else. I didn't finish high school. I'm a pair of knees and a trowel."
      supporter: "So you're scared about the money, and also about what's left of you if the work goes."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yeah. My dad was the same. When he quit working he just sat in the garage."
      supporter: "It's common for people in the trades to face this in their fifties."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "I know it is. I've seen them. That's what scares me."
      supporter: "You've watched where it can lead and you don't want to end up there. What happened with the floor after you were in that chair?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Nico finished it. I told him where to start and caught that the wall was out of square. He'd have had slivers all down one side. Came out good actually."
      supporter: "So on your worst day, that floor came out right because of what you saw from a chair. There's a lot more to you than knees and a trowel."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Huh. I guess. Does anybody pay for that though? What would I even do?"
      supporter: "They do. Experienced setters move into estimating, running crews, teaching apprentices or advising at supply houses. You could also try a job or two where you bid and lay out while Nico sets, and see if the numbers work."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "He's been asking for more to do. I'd miss doing it myself. I haven't had the knees looked at either, I don't want to hear it."
      supporter: "I'd get them seen, even though you dread it. There may be more help for the pain than you expect, and you'll want those knees for plenty besides work."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4
    - seeker: "My wife's been saying that for two years. I didn't tell her about today."
      supporter: "How about starting there tonight? Tell her what happened, let her help you book the appointment, and save the talk with Nico for later in the week."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "She'll say I told you so. But okay. I don't like it, but it's better than the garage. Thanks."
      supporter: "You're welcome. She may have earned that one, and I bet she'll be glad you told her."
      strategy: Others
      extes: Others
      rating: 4

- id: change-28
  problem: life direction and ageing
  situation: "I'm 31 and my football club has let me go. Playing is all I have ever done and I can't see what comes next."
  writer: terse
  arc: worsens
  turns:
    - seeker: "club released me. 31. too old apparently"
      supporter: "I'm sorry, that's a heavy thing to be told. How long have you been playing?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "since 8. meeting took 4 mins"
      supporter: "Twenty three years, and they gave it four minutes. That's a cold way to be treated."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "its fine. agents asking around"
      supporter: "That's good, something may well come up soon."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 3
    - seeker: "hes not rang in 3 weeks tho"
      supporter: "That's a long time to be watching your phone. What do you make of it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "its over isnt it. never said that before"
      supporter: "I can't know whether another club will call. But you've had that thought to yourself for weeks, and seeing it written down is frightening."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "no savings no exams. lower league money"
      supporter: "Athletes have lots of transferable skills, like teamwork and discipline. Now would be a good time to update your CV."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "what cv. it says left back"
      supporter: "I rushed you, sorry. You've only just said it might be over, and you can't be expected to have the next life ready."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "my lad tells everyone dads a footballer"
      supporter: "He's so proud of you, and you're dreading what he'll say when you aren't one."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "feel sick. was better not thinking abt it"
      supporter: "It's all landed at once, and you needn't work any of it out tonight. If there's an old teammate who's been released, he could be a good person to message, even just 'got a minute?'"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
