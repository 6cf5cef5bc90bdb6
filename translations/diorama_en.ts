<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Assets</name>
    <message numerus="yes">
        <source>Removing %1 also deletes the %Ln object(s) drawn from it.</source>
        <translation>
            <numerusform>Removing %1 also deletes the %Ln object drawn from it.</numerusform>
            <numerusform>Removing %1 also deletes the %Ln objects drawn from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln use(s) alone: an animation or a scatter takes all its frames from one texture.</source>
        <translation>
            <numerusform>Left %Ln use alone: an animation or a scatter takes all its frames from one texture.</numerusform>
            <numerusform>Left %Ln uses alone: an animation or a scatter takes all its frames from one texture.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relinked %Ln texture(s).</source>
        <translation>
            <numerusform>Relinked %Ln texture.</numerusform>
            <numerusform>Relinked %Ln textures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln texture(s).</source>
        <translation>
            <numerusform>Added %Ln texture.</numerusform>
            <numerusform>Added %Ln textures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not add %Ln file(s)</source>
        <translation>
            <numerusform>Could not add %Ln file</numerusform>
            <numerusform>Could not add %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::AssetList</name>
    <message numerus="yes">
        <source>Animation of %n frame(s)</source>
        <translation>
            <numerusform>Animation of %n frame</numerusform>
            <numerusform>Animation of %n frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::GridDialog</name>
    <message numerus="yes">
        <source>%1 across and %2 down make %Ln frame(s).</source>
        <translation>
            <numerusform>%1 across and %2 down make %Ln frame.</numerusform>
            <numerusform>%1 across and %2 down make %Ln frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::ReplaceFrameDialog</name>
    <message numerus="yes">
        <source>%Ln use(s)</source>
        <translation>
            <numerusform>%Ln use</numerusform>
            <numerusform>%Ln uses</numerusform>
        </translation>
    </message>
</context>
</TS>
