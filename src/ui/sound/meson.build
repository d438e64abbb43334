sound_source = files('sound.c')
ui_sources += sound_source + files('cues.c', 'speaker.c')
