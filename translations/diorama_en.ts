<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>CommandLine</name>
    <message numerus="yes">
        <source>%n conflict(s). The file opens, with all else merged and our side of each.</source>
        <translation>
            <numerusform>%n conflict. The file opens, with all else merged and our side of it.</numerusform>
            <numerusform>%n conflicts. The file opens, with all else merged and our side of each.</numerusform>
        </translation>
    </message>
</context>
</TS>
