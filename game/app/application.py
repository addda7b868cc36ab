"""The running game: the save file, the window, the devices and the loop, joined up."""

import os
import sys
from contextlib import ExitStack

from game.app.deck_prompt import DeckPrompt
from game.app.language_switch import LanguageSwitch
from game.app.navigator import Navigator
from game.app.options import Options
from game.app.speech_switch import SpeechSwitch
from game.background.jobs import Jobs
from game.background.pacing import MAY_THINK
from game.cues import Cue
from game.engine.actions import Device, Input
from game.engine.devices import Devices
from game.engine.display import Display, Placement
from game.engine.loop import Loop
from game.engine.outputs.output import Output
from game.engine.pads import any_pad
from game.engine.scene import SceneStack
from game.engine.sound import Speaker, quit_pygame
from game.resources import ASSETS
from game.scenes.games.registry import last_played, open_store
from game.scenes.games.screen import GameScreen
from game.scenes.shell.context import Abilities, Context
from game.scenes.shell.navigation import Hardware
from game.scenes.shell.packs import ChosenPacks
from game.scenes.shell.preferences import Preferences
from game.scenes.shell.screen import Screen
from game.ui.notices import Notices
from game.words import later
from game.words.notice import Notice, notice

_CLOSING_PATIENCE = 0.15  # seconds for which closing waits for an awaited job


class Application:
    def __init__(self, options: Options, abilities: Abilities = Context.abilities) -> None:
        self.options = options
        self.store = store = open_store(options.data_dir)
        self.speaker = Speaker()
        self._unsaved = False
        self._cues: list[Cue] = []
        self._preferences = Preferences(store.profile, options.overrides, options.jog, self._apply_settings)
        jobs, notices = Jobs(), Notices()
        packs = ChosenPacks(store.folder, self._preferences, jobs, self.speaker, notices)
        self.context = Context(
            store.folder,
            store.profile,
            self._preferences,
            packs,
            jobs,
            notices,
            self._ask_to_save,
            self._cues.append,
        )
        self.context.abilities = abilities
        self.context.go = Navigator(self.context, self._hardware)
        self.language = LanguageSwitch(self.context)
        self.speech = SpeechSwitch(self.context, self.speaker.speak)
        self._deck_prompt = DeckPrompt(self.context)
        self.stack: SceneStack[Screen] = self.context.stack
        self._hardware_lines: list[str] = []
        self.in_real_time = True
        self._trouble: Notice | None = None
        self._opened = ExitStack()
        self._opened.callback(quit_pygame, self.speaker)
        self._opened.callback(self.language.close)
        self._is_open = False
        self._sound_directed_at: object = None
        self._day = self.context.today()

    def open(self, output: Output | None = None) -> None:
        """Show the first screen, on `output` if one is given. Raises DisplayError if there is no display."""
        context, options, settings = self.context, self.options, self.context.settings
        fullscreen = settings.fullscreen if "fullscreen" in options.overrides else settings.fullscreen or None
        icon = ASSETS / "icon-64.png"
        self.display = Display(
            "Pocket Aces",
            icon,
            options.size,
            fullscreen,
            settings.large,
            settings.rotation,
            options.framebuffer,
            placement=settings.window and Placement(*settings.window),
            output=output,
        )
        self._opened.callback(self.display.close)  # or pygame frees the window a second time, later
        self._log(self.display.describe())
        self.devices = Devices(
            self.display, self._preferences.bindings, settings.invert_wheel, self._note_pad
        )
        self._opened.callback(self.devices.close)
        self.loop = Loop(self.display, self.devices, self.stack, self)
        self._opened.callback(self.loop.restore_signals)
        self.loop.install_signals()
        self.stack.resize(self.display.canvas.get_size())
        self._collect_notices()
        self._preferences.override("fullscreen", self.display.fullscreen)
        self._is_open = True
        if context.profile.may_be_owed_medals:
            context.save()
        if options.challenge:
            context.go.challenge(options.challenge, practice=True)
        elif options.game:
            context.go.play(options.game, options.start)
        else:
            context.go.title()
            if options.start.daily:
                context.go.daily()

    def close(self) -> None:
        """Save and let everything go, within a second."""
        context = self.context
        MAY_THINK.set()
        try:
            context.jobs.finish(everything=False, timeout=_CLOSING_PATIENCE)
            self.stack.clear()
            self._award_medals()
            if self._is_open and (placement := self.display.placement):
                context.profile.settings.window = (*placement,)
        finally:
            context.jobs.close()
            self.store.close()
            self.speech.close()
            self.speaker.close()
            self._opened.close()

    def finish_thinking(self, *, everything: bool) -> None:
        if self.context.jobs.finish(everything=everything):
            self.refresh_scenes()

    def start_asked_work(self) -> None:
        """Begin the saves, sounds and jobs that were asked for. It follows a frame, so as not to slow one."""
        if self._unsaved:
            self._unsaved = False
            self.store.save()
        while self._cues:
            self.speaker.play(self._cues.pop(0))
        self.context.jobs.start()

    def find_sounds_again(self) -> None:
        """Look again for the sounds and the music, of which more have arrived."""
        self.context.packs.find_sounds_again()
        self._direct_sound()

    # What the loop calls

    @property
    def busy(self) -> bool:
        return self.context.jobs.busy

    def before_input(self) -> None:
        context = self.context
        if self.in_real_time:
            MAY_THINK.clear()
        if not self.store.refresh():
            return
        self._preferences.reload()
        outdated = [depth for depth, scene in enumerate(self.stack.scenes, 1) if scene.reload()]
        if outdated:
            context.notices.add(later("Another copy of the game has played on"))
            self.stack.replace(outdated[0])
        self.refresh_scenes()

    def step(self) -> None:
        if self.in_real_time and self.busy:
            MAY_THINK.clear()
            if self.context.jobs.deliver():
                self.refresh_scenes()

    def after_frame(self) -> None:
        moment = self.loop.frames, self.devices.focused
        if moment != self._sound_directed_at or not self.in_real_time:  # an idle pass must be cheap
            self._sound_directed_at = moment
            self._direct_sound()
        self._deck_prompt.ask_if_quiet(self.in_real_time)
        self._award_medals()
        self.start_asked_work()
        if not MAY_THINK.is_set():
            MAY_THINK.set()
        day, self._day = self._day, self.context.today()
        if self._collect_notices() or day != self._day:
            self.refresh_scenes()
        self.speech.after_frame(self.loop, voiced=self.in_real_time)

    def takes(self, event: Input) -> bool:
        return self.speech.takes(event)

    def toggle_fullscreen(self) -> None:
        self.context.change_settings(fullscreen=not self.display.fullscreen)

    def _ask_to_save(self) -> None:
        self._unsaved = True

    def _log(self, line: str) -> None:
        self._hardware_lines.append(line)
        if os.environ.get("POCKET_ACES_LOG") == "1":
            print(line, file=sys.stderr, flush=True)

    def _hardware(self) -> Hardware:
        return Hardware(self._hardware_lines, self.loop.frame_seconds)

    def _direct_sound(self) -> None:
        """Choose the music. Outside a game it is the last game's, so that its volume can be set by ear."""
        context, bottom = self.context, self.stack.scenes[0] if self.stack else None
        paused = isinstance(bottom, GameScreen) and bottom.paused and not self.stack.top.plays_in_a_pause
        self.speaker.attend(self.devices.focused and not paused)
        context.packs.play_music(
            bottom.name if isinstance(bottom, GameScreen) else last_played(context.profile)
        )

    def _award_medals(self) -> None:
        """Award medals just before a save, so that each reaches the disk with the move that won it."""
        if self._unsaved:
            from game.scenes.lobby.shelf.awards import award

            self.context.new_medals |= award(self.context.profile)

    def refresh_scenes(self) -> None:
        for scene in self.stack.scenes:
            scene.changed()

    def _collect_notices(self) -> bool:
        """Pass on the news of saving and of sound, and say whether there was any."""
        context = self.context
        broken_sounds, notices = self.speaker.take_problems(), self.store.take_notices()
        context.packs.sound_problems += broken_sounds
        notices += map(notice, broken_sounds)
        earlier, self._trouble = self._trouble, self.store.trouble
        if self._trouble != earlier:
            context.notices.cannot_save = self._trouble is not None
            if earlier:
                context.notices.withdraw(*earlier.sentences)
            if self._trouble:
                notices.append(self._trouble)
        for each in notices:
            context.notices.add(*each.sentences)
        return bool(notices) or earlier != self._trouble

    def _apply_settings(self) -> None:
        settings = self.context.settings
        self.display.configure(
            large=settings.large, rotation=settings.rotation, fullscreen=settings.fullscreen
        )
        self.devices.bindings = self._preferences.bindings
        self.devices.invert_wheel = settings.invert_wheel
        self.context.packs.follow_settings()
        self.language.follow_settings()
        self.speech.follow_settings()

    def _note_pad(self, line: str) -> None:
        self._log(line)
        if any_pad() and self.context.input.last is None and not self.options.jog:
            self.context.input.device = Device.PAD
            self.refresh_scenes()
