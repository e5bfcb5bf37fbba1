# Model-written and model-labelled.
- question: "What does a foreign key do?"
  answer: "It refers to the primary key of another table."
  answers: |
    correct | paraphrase | so databases have lots of tables like customers and orders and this column holds the unique id of a row in a different one so you can match them up
    correct | terse | points at another table's primary key
    correct | contrast | It does not have to be unique itself like we did last week, but its value is the primary key from some other table so they are linked
    correct | reorder | Another table's primary key is referred to by it.
    correct | typography | FK -> PK of other table
    partial | vague | its one of the columns, you set it up when you make the database in SQL and it sort of has to do with the other tables
    contradictory | reversal | It is what the primary key of another table refers to, and it refers to nothing itself.
    contradictory | guesses | either it refers to another tables primary key or it encrypts the table or maybe it sorts the rows, its one of them i cant remember which
    wrong | on_topic | Every table should have a primary key and tables are made of rows and columns, the rows are called records and the columns are fields
    wrong | misconception | it lets people from abroad log in and see the records in there own language which is useful for big companies like amazon
    wrong | echo | It is a key that is foreign to the database.
- question: "How do TCP and UDP differ in handling lost packets?"
  answer: "TCP retransmits lost packets, whereas UDP does not."
  answers: |
    correct | paraphrase | they are both transport layer and if a bit goes missing TCP notices and sends it again but with UDP its just gone, thats why calls go crackly
    correct | terse | only TCP resends
    correct | reorder | Lost packets are not retransmitted by UDP but they are by TCP.
    correct | extra | Packets have a header and a payload. UDP is used for games or streaming and never bothers replacing dropped ones, TCP keeps trying until the other end confirms it got them.
    correct | typography | TCP: loss -> resend. UDP: loss -> ignore
    partial | incomplete | TCP stands for transmission control protocol and when a packet gets lost it will send another copy, i dont know about the other one
    contradictory | reversal | UDP retransmits lost packets, whereas TCP does not.
    contradictory | reversal | they are both transport layer and if a bit goes missing UDP notices and sends it again but with TCP its just gone, thats why calls go crackly
    contradictory | typography | TCP: loss -> ignore. UDP: loss -> resend
    contradictory | self_contradiction | TCP resends the lost ones and UDP doesnt, this is because TCP never sends anything a second time so it is quicker for the user
    wrong | on_topic | Packets can get lost when a router is too busy or the wifi is weak, and TCP and UDP both use port numbers to find the right program
- question: "What is a deadlock?"
  answer: "Processes each wait for a resource held by another, so none can continue."
  answers: |
    correct | paraphrase | say program A has got the printer and wants the scanner and B has got the scanner and wants the printer, neither lets go so there both stuck forever
    correct | technical | A circular wait on locks that blocks every thread involved indefinitely.
    correct | contrast | its not a crash, the tasks are still there in memory but each needs something the other one is holding on to so nobody gets any further
    correct | typo | proceses all wateing for resorces the others hold so non can carry on
    correct | reorder | Nothing can continue, because what each process is waiting for is held by another.
    partial | incomplete | it happens in the operating system sometimes when you have lots open and the processes cant carry on so you have to restart the computer
    partial | vague | things waiting on things
    contradictory | negation | Processes each have every resource they need, so all can continue.
    contradictory | self_contradiction | each process waits for what the other is holding so they are stuck, and they all keep running normally and finish their jobs without having to wait
    wrong | misconception | when you type your password wrong three times and the account gets shut so you have to go to the IT office to get it opened
    wrong | on_topic | Processes use resources such as memory and files and the operating system has a table which lists what is held by each one.
- question: "Which protocol finds the MAC address that belongs to a local IPv4 address?"
  answer: "ARP (Address Resolution Protocol)"
  answers: |
    correct | terse | arp
    correct | typo | adress resolusion protocal
    correct | extra | the computer shouts to everyone on the LAN who has this IP and the owner replies, this is ARP and the reply gets kept in a cache for a bit
    correct | contrast | Not DNS, that one is for names of websites, the one for getting the hardware address on your own network is ARP
    correct | paraphrase | ARP, or address resolution in full
    wrong | near_word | RARP
    wrong | sibling | the computer shouts to everyone on the LAN who has this IP and the owner replies, this is ICMP and the reply gets kept in a cache for a bit
    contradictory | guesses | ARP or DHCP or NAT
    contradictory | contrast | Not ARP, that one is for names of websites, the one for getting the hardware address on your own network is DNS
    wrong | on_topic | A MAC address is 48 bits and gets put on the network card in the factory while an IPv4 address is 32 bits and can change
    wrong | echo | the MAC address finding protocol
- question: "Distinguish authentication from authorisation."
  answer: "Authentication checks who you are; authorisation decides what you may do."
  answers: |
    correct | paraphrase | authentication is like at school when you log on and prove its really you with a password or fingerprint, then authorisation is which folders your allowed to open
    correct | typography | authentication = identity, authorisation = permissions
    correct | reorder | What you may do is decided by authorisation, after who you are is checked by authentication.
    correct | terse | The first verifies identity, the second grants access rights.
    correct | contrast | Authentication doesnt give you any rights it only confirms the person is who they claim, its the other one that sets the privileges such as read or write
    partial | incomplete | they sound nearly the same and both are for security, authentication is proving your identity eg with a pin number or a code sent to your phone
    contradictory | reversal | Authorisation checks who you are; authentication decides what you may do.
    contradictory | typography | authentication = permissions, authorisation = identity
    contradictory | reversal | authorisation is like at school when you log on and prove its really you with a password or fingerprint, then authentication is which folders your allowed to open
    contradictory | negation | there isnt any difference really one is the american word and one is the british word and they both mean logging in to something
    wrong | on_topic | You should check your security settings often and decide on a long password that you do not use anywhere else.
- question: "What does a firewall do?"
  answer: "Filters network traffic according to rules."
  answers: |
    correct | paraphrase | it can be hardware or software and it looks at the packets coming in or going out and drops the ones that arent on the allowed list
    correct | technical | Permits or denies connections against an ACL.
    correct | contrast | It doesnt remove viruses thats antivirus, it sits between you and the internet and only lets data through if it meets the criteria the admin set
    correct | typo | filtters trafic using rools
    correct | typography | packet -> checked vs rules -> allow/block
    partial | vague | most computers come with one already turned on and its there to keep the network safe from bad things so you shouldnt switch it off
    contradictory | negation | It lets all network traffic through regardless of any rules.
    contradictory | guesses | it filters traffic by rules, or it might be the thing that cools the server down, or else it does the backups not sure
    wrong | misconception | it stops the computer overheating when theres a lot of network traffic, because servers get very hot and could set the room alight
    wrong | on_topic | Network traffic travels in packets according to rules called protocols.
    wrong | typography | file -> compressed -> sent faster
- question: "Why does a CPU cache speed up a program?"
  answer: "It holds frequently used data and is faster to access than main memory."
  answers: |
    correct | paraphrase | theres level 1 2 and 3 and the stuff the processor keeps needing gets kept there, getting it from there takes way less time then going all the way to RAM
    correct | reorder | Main memory is slower to access than the cache, where frequently used data is held.
    correct | typography | stores often-used data + cache speed > RAM speed
    correct | counterfactual | without it the values that get used again and again would have to come from RAM every single time which takes a lot longer than the cache does
    correct | technical | Hot data is served at lower latency than DRAM.
    partial | incomplete | cache is quite small only a few megabytes and it costs a lot to make, it keeps the instructions that are used the most
    main | incomplete | It is quicker than RAM.
    contradictory | reversal | It holds frequently used data and main memory is faster to access than it.
    contradictory | typography | stores rarely-used data + RAM speed > cache speed
    wrong | misconception | it adds more cores on to the processor so it can do several jobs at once, for example a quad core can do four things
    wrong | echo | The cache in the CPU makes the program speed up so that it runs faster and the user doesnt have to wait as long
- question: "Which SQL clause filters groups after aggregation?"
  answer: "HAVING"
  answers: |
    correct | terse | having
    correct | typo | HAVEING
    correct | contrast | you cant use WHERE because that goes before the grouping is done, so you have to put HAVING and then the condition like count bigger than 5
    correct | extra | First you SELECT the columns then GROUP BY and then a HAVING clause gets rid of the groups you dont want, and a semicolon at the end
    correct | typography | HAVING SUM(x) > 10
    contradictory | reversal | you cant use HAVING because that goes before the grouping is done, so you have to put WHERE and then the condition like count bigger than 5
    wrong | near_word | HASHING
    wrong | sibling | ORDER BY
    contradictory | guesses | WHERE, HAVING or LIMIT, one of those
    wrong | on_topic | Aggregation is when you use things like SUM or AVG or COUNT on groups of rows and it gives back one number for each group
- question: "What does ransomware do?"
  answer: "It encrypts the victim's files and demands payment for the key."
  answers: |
    correct | paraphrase | it usually comes in a email attachment and scrambles all your documents so they wont open, then a message says send bitcoin if you want them back
    correct | terse | locks your data until you pay
    correct | typography | files encrypted -> pay £ -> get key
    correct | extra | Hospitals got hit by this once. It doesnt delete your photos or work but makes them unreadable and the criminals charge a fee to undo it.
    correct | typo | encripts youre fils and wants mony to unlock them
    partial | incomplete | its a type of malware like worms and trojans are and when it gets on your laptop it encrypts everything on the hard drive
    partial | incomplete | asks you for money
    contradictory | reversal | The victim encrypts the attacker's files and demands payment for the key.
    contradictory | self_contradiction | it encrypts your files and makes you pay for the key, the files are not changed or locked at all and nobody asks for money
    wrong | sibling | it hides in the background and records every key the victim presses so the hacker can find out their passwords and payment details
    wrong | on_topic | Victims should keep their files backed up.
- question: "Why is a relational database normalised?"
  answer: "To remove duplicated data."
  answers: |
    correct | paraphrase | you go through first second and third normal form splitting up the tables so that each fact like a customers address is only stored the one time
    correct | terse | less redundancy
    correct | counterfactual | if you didnt do it then the same details would be typed over and over in loads of rows, which wastes space and they can end up not matching
    correct | contrast | Not for speed but to get rid of repeats.
    partial | vague | it makes the tables tidier and better organised, we did it with the library example and it ended up as three tables in the end
    contradictory | antonym | To add duplicated data.
    contradictory | antonym | you go through first second and third normal form splitting up the tables so that each fact like a customers address is stored in as many places as possible
    contradictory | guesses | to remove duplicates or to make more duplicates or to encrypt it, unsure
    wrong | misconception | so that hackers cant read it if they break in, because companies have to look after peoples data by law or they get fined
    wrong | echo | to put the data in a normal state
- question: "What happens on a page fault for a page that has been swapped out?"
  answer: "The process is paused, the page is loaded from disk into RAM, and the instruction is restarted."
  answers: |
    correct | paraphrase | the program has to wait a moment while the OS goes and gets the missing chunk off the drive and puts it in memory, then it has another go at the same step
    correct | typography | process blocks, page: disk -> RAM, retry instruction
    correct | technical | The task sleeps while the kernel fills a frame from the backing store, then the faulting access is re-executed.
    correct | contrast | its not really an error even though its called a fault, the process is just halted, the page gets read in from disk and then that instruction runs again
    main | incomplete | pages are normally 4KB and they are all the same size, the one that is needed gets copied from the disk in to RAM
    partial | incomplete | The process is paused.
    contradictory | reversal | The process is paused, the needed page is moved from RAM out to disk, and the instruction is restarted.
    contradictory | typography | process killed, page stays on disk
    wrong | misconception | the browser shows a 404 message because the page has been swapped for a different one or the link was typed in wrong by the user
    wrong | on_topic | RAM is volatile and the disk is not, and every process is made of instructions.
- question: "What is the term for a network of infected computers controlled remotely by an attacker?"
  answer: "A botnet"
  answers: |
    correct | terse | botnet
    correct | typo | a bottnet
    correct | extra | the owners normally dont even know, it can be cameras or routers as well, all together its called a botnet and gets used for sending spam
    correct | contrast | A botnet, not a worm, the worm is just how it might spread to all of the computers in the first place
    wrong | near_word | a subnet
    wrong | near_word | Telnet
    wrong | sibling | the owners normally dont even know, it can be cameras or routers as well, all together its called a honeypot and gets used for sending spam
    contradictory | guesses | rootkit? botnet? darknet?
    wrong | echo | its when a attacker has infected a whole network of computers and he can control them remotely from his own house without being there
    contradictory | negation | it isn't a botnet
- question: "How does a switch differ from a hub in forwarding a frame?"
  answer: "A switch sends it only to the intended device, but a hub sends it to every device."
  answers: |
    correct | paraphrase | both are boxes you plug ethernet in, the hub is dumb and copies it out of all the ports where as the switch knows which one its for and just uses that
    correct | typography | hub -> all, switch -> recipient only
    correct | technical | Hubs flood; switches forward selectively by destination MAC.
    correct | reorder | Every device gets the frame from a hub, but only the intended one gets it from a switch.
    partial | incomplete | hubs are old and nobody really buys them anymore, they pass the frame on to everybody thats connected which causes collisions
    partial | vague | the switch is smarter about where things go
    contradictory | reversal | A hub sends it only to the intended device, but a switch sends it to every device.
    contradictory | typography | switch -> all, hub -> recipient only
    contradictory | reversal | both are boxes you plug ethernet in, the switch is dumb and copies it out of all the ports where as the hub knows which one its for and just uses that
    wrong | on_topic | A switch costs more than a hub and every device needs its own cable going to it, this is called a star topology
- question: "List three jobs of an operating system."
  marks: 3
  points: ["manages memory", "schedules processes / shares CPU time", "manages files", "controls peripherals / device drivers", "provides a user interface", "manages user accounts / security"]
  answers: |
    +++--- | paraphrase | 1 decides which bit of RAM each app gets 2 picks whose turn it is on the processor 3 keeps track of your documents and folders on the drive
    ---+++ | paraphrase | windows is one and so is linux, it talks to the printer and mouse, gives you the desktop and icons to click, and does the logins and passwords
    ++++++ | all | memory allocation, scheduling, file system, drivers, GUI, access control
    +----- | repeat | 1. gives RAM to programs 2. takes the RAM back when they close 3. stops them using each others RAM space
    ----+- | repeat | GUI, command line, menus
    ------ | vague | it manages everything and makes sure the computer works properly, without one you couldnt really do anything at all on it
    ------ | on_topic | Memory, files and the CPU are all found in a computer, and an operating system can be free or paid for.
    -x+--- | mixed | It organises files but it has no say in which process gets the CPU.
    -+-+-- | typo | sheduling proceses, controling periferals
    --+--- | mixed | 1) writing essays 2) editing photos 3) saving, naming and deleting files, these are all things I use my laptop for at home
    +--++- | typography | RAM -> allocated to apps, drivers -> run hardware, + a UI
- question: "Say what each SQL statement does: SELECT, INSERT, UPDATE, DELETE."
  marks: 4
  points: ["SELECT retrieves data", "INSERT adds new rows", "UPDATE changes existing rows", "DELETE removes rows"]
  answers: |
    ++++ | paraphrase | select is the one we use most it looks things up, insert puts in a fresh record, update edits one thats already there and delete gets rid of them
    ++++ | terse | in order: read, create, modify, erase
    +xx+ | reversal | SELECT retrieves data, UPDATE adds new rows, INSERT changes existing rows, DELETE removes rows.
    ++++ | reorder | Rows are removed by DELETE, changed by UPDATE, added by INSERT and retrieved by SELECT.
    ---- | echo | select selects, insert inserts, update updates and delete deletes, they are normally written in capitals but it still works if you dont
    +--- | repeat | SELECT fetches the data you ask for and it also shows you the results of a search, you can put a star to get every column
    -+-+ | typography | INSERT = +1 record, DELETE = record gone
    ++-+ | mixed | select gets info out, insert makes a new entry, update downloads the newest version of the software, and delete wipes a entry from the table
    x--x | reversal | SELECT throws records away and DELETE reads them
    --+- | contrast | UPDATE doesn't make a row, it alters values in one.
- question: "Give three ways a company can protect its staff accounts from being taken over."
  marks: 3
  points: ["require strong passwords", "multi-factor authentication", "limit failed login attempts", "train staff to spot phishing", "disable accounts of people who leave"]
  answers: |
    +++-- | paraphrase | 1 make them pick something long and hard to guess 2 send a code to there phone as well 3 lock it after five wrong goes
    ---++ | paraphrase | people are the weak point so run lessons on what fake emails look like, and when somebody quits or retires shut their login straight away
    +++++ | all | Long passphrases, 2FA, lockouts, scam email awareness courses, deactivating leavers.
    +---- | repeat | 1. passwords must have 12 letters 2. passwords must have symbols 3. passwords cant be easy ones like your pets name
    -+--- | repeat | two-step login, MFA, a code on top of the password
    ----- | vague | have good security and tell everyone to be careful because hackers are always trying to get in and it can cost a lot of money
    -+x-- | mixed | Use two-factor and allow unlimited login attempts.
    x--+- | mixed | keep the passwords short and simple so nobody forgets them, and teach the workers how to recognise a dodgy link in a message
    ----- | on_topic | Phishing and password guessing are how staff accounts get taken over.
    -++-- | typography | password + fingerprint; 3 fails -> locked
- question: "Define bandwidth, latency and jitter in a network."
  marks: 3
  points: ["bandwidth is the amount of data that can be carried per second", "latency is the delay before data arrives", "jitter is the variation in delay"]
  answers: |
    +++ | paraphrase | bandwidth is how many megabits the line can shift each second, latency is how long a packet takes to get there and jitter is when that time keeps changing, gamers hate it
    xx+ | reversal | Latency is the amount of data carried per second, bandwidth is the delay, jitter is the variation in delay.
    +++ | typography | bandwidth = max bits/s, latency = lag, jitter = how uneven the lag is
    +xx | reversal | bandwidth is how many megabits the line can shift each second, jitter is how long a packet takes to get there and latency is when that time keeps changing
    -+- | repeat | latency is the wait for the data to reach you, its the travel time, like when you ping a server and it says 30ms
    --- | vague | they are all to do with how good your internet is, you want one to be high and the other two low for watching videos
    +-+ | technical | Bandwidth is channel capacity in bps; jitter is the variance of packet transit times.
    -+- | mixed | bandwidth is how thick the cable is, latency is the time delay, jitter is the screen shaking
    ++- | typo | bandwith is data per secund, latancy is the dellay
    --- | echo | Bandwidth, latency and jitter are measured on a network.
- question: "Describe full, incremental and differential backups."
  marks: 3
  points: ["full copies all the data", "incremental copies changes since the last backup of any kind", "differential copies changes since the last full backup"]
  answers: |
    +++ | paraphrase | full saves the whole lot and takes ages, incremental only does whats new since whichever backup ran most recently, differential does everything altered since the last complete one
    +xx | reversal | full saves the whole lot and takes ages, differential only does whats new since whichever backup ran most recently, incremental does everything altered since the last complete one
    +++ | typography | full = everything; incr = delta from previous backup; diff = delta from last full
    +-- | vague | A full one is every file and the other two are sort of smaller, businesses do them at night when no one is using the system
    --+ | terse | differential: whatever changed after the last full
    +-- | repeat | full copies every file, nothing is left out
    --- | on_topic | Backups of data should be kept in a different building or in the cloud in case of fire, and you should test the copies work
    x+- | mixed | A full backup copies only a few files. An incremental copies what changed since the previous backup.
    -++ | contrast | Incremental doesnt go back to the full one, just to the latest backup, but differential takes all the edits made since the full one so it grows each day
    --- | echo | full is done fully and incremental in increments
- question: "Give two advantages of a wired network connection over Wi-Fi."
  marks: 2
  points: ["higher data rate", "less interference / more reliable", "harder to intercept", "longer range without losing signal"]
  answers: |
    ++-- | paraphrase | my brother has a cable to his xbox and downloads finish much quicker, also it doesnt keep cutting out when someone puts the microwave on
    --++ | paraphrase | 1 somebody sat outside cant listen in they would have to plug in 2 it can go 100 metres and still be full strength
    ++++ | all | faster, steadier, harder to eavesdrop on, reaches further
    ++-- | reorder | Wi-Fi is slower and suffers more interference.
    xx-- | reversal | Wired is slower and suffers more interference.
    +--- | repeat | 1. its faster 2. you get more megabits per second so big files like films dont take as long to come through
    ---- | vague | its just a better connection overall and most offices use it, the cables are called ethernet and come in lots of colours
    x-+- | typography | speed: wifi > cable, but cable = harder to snoop on
    -+-- | typo | more relyable
    ---- | on_topic | Wi-Fi sends data with radio signals and lets you walk about.
